"""What leaves the checkout: packages, the CMake package and the recipes. `.ci/run` has what these need."""
import os
import re
import shutil
from pathlib import Path

import pytest
import yaml
from commands import ROOT, run


def assert_works(program):
    assert "[illegal-move]" in run(program, "check", "-", input="1. Ke2 *", check=False).stdout
    assert len(run(program, "fen", input="1. e4 *").stdout.splitlines()) == 2


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "--config", ROOT / "build-package/CPackConfig.cmake", "-B", folder)
    return folder


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", ROOT / "build", "--prefix", folder)
    return folder


def test_the_tarball_needs_only_glibc(pgnlint, packages):
    run("tar", "xf", next(packages.glob("*.tar.gz")), "--strip-components=1")
    assert_works("bin/pgnlint")
    needed = re.findall(r"NEEDED\s+(\S+)", run("objdump", "-p", "bin/pgnlint").stdout)
    assert needed and all(re.match(r"(libc|libm|libpthread)\.so|ld-linux", name) for name in needed)
    assert {"pegtl", "fmt", "zstd", "lzma", "zlib", "zip", "md4c"} <= set(os.listdir("share/doc/pgnlint/licences"))


def test_the_docs_of_a_package_name_their_repository(pgnlint, packages):
    run("tar", "xf", next(packages.glob("*.tar.gz")), "--strip-components=1")
    docs = b"".join(path.read_bytes() for path in Path("share/doc").rglob("*") if path.is_file())
    assert b"OWNER/" not in docs and b"`OWNER" not in docs and b"OWNER." not in docs
    assert b"uses: club/chess@v" in docs and b"https://club.github.io/chess/" in docs


def test_a_fetched_tag_that_has_moved_is_refused(write):
    write("host/maker/library.git/a.h", "")
    git = ["git", "-C", "host/maker/library.git", "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for words in ["init"], ["add", "."], ["commit", "-m", "First"], ["tag", "v1"]:
        run(*git, *words)
    commit = run(*git, "rev-parse", "HEAD").stdout.strip()
    write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.22)\nproject(a NONE)\n"
                            f"include({ROOT}/cmake/fetch.cmake)\npgnlint_fetch(library maker/library v1 {commit})")
    host = f"-DPGNLINT_SOURCES_HOST=file://{Path.cwd()}/host"
    run("cmake", "-B", "first", host)
    for words in ["commit", "--allow-empty", "-m", "Second"], ["tag", "-f", "v1"]:
        run(*git, *words)
    assert "has moved" in " ".join(run("cmake", "-B", "second", host, check=False).stderr.split())


def test_the_deb(pgnlint, packages):
    deb = next(packages.glob("*.deb"))
    assert re.fullmatch(r"libc6 \(>= [\d.]+\)\n", run("dpkg-deb", "--field", deb, "Depends").stdout)
    run("dpkg-deb", "--extract", deb, ".")
    assert_works("usr/bin/pgnlint")


def test_a_release_has_one_version_and_its_notes():
    version = run(ROOT / "build/pgnlint", "--version").stdout.split()[1]
    assert yaml.safe_load((ROOT / "clients/vscode/package.json").read_text())["version"] == version
    notes = run(ROOT / "scripts/release-notes", f"v{version}").stdout
    assert notes.strip() and "\n## " not in notes
    assert run(ROOT / "scripts/release-notes", "v0.1.0", check=False).returncode == 2


def test_the_man_page_and_completions(prefix):
    page = run("man", "--warnings", "-l", prefix / "share/man/man1/pgnlint.1", env={**os.environ, "LC_ALL": "C"})
    assert "--write-baseline" in page.stdout and page.stderr == ""
    bash = ('source "$0"; COMP_WORDS=(pgnlint check --disable ambiguous-m); COMP_CWORD=3; _pgnlint; '
            'echo "${COMPREPLY[@]}"')
    assert run("bash", "-c", bash, prefix / "share/bash-completion/completions/pgnlint").stdout == "ambiguous-move\n"
    fish = f"source {prefix}/share/fish/vendor_completions.d/pgnlint.fish; complete -C 'pgnlint fen --uni'"
    assert run("fish", "-c", fish).stdout.startswith("--unique")
    zsh = '_arguments() { print -l -- "$@" }; words=(pgnlint board --p); CURRENT=3; source "$0"'
    assert ":pov:(black white)" in run("zsh", "-fc", zsh, prefix / "share/zsh/site-functions/_pgnlint").stdout


def build_consumer(write, how, *options):
    shutil.copy(ROOT / "docs/examples/replay.cpp", ".")
    write("CMakeLists.txt", f"cmake_minimum_required(VERSION 3.22)\nproject(consumer CXX)\n{how}\n"
          "add_executable(replay replay.cpp)\ntarget_link_libraries(replay PRIVATE pgnlint::pgnlint)\n")
    run("cmake", "-B", "build", *options)
    run("cmake", "--build", "build", "--parallel", os.cpu_count())
    assert "1-0 rnbqkbnr/pppppppp/8/8/4P3" in run("build/replay", input="1. e4 1-0").stdout


def test_find_package(write, prefix):
    build_consumer(write, "find_package(pgnlint 0.1 REQUIRED)", f"-DCMAKE_PREFIX_PATH={prefix}")


def test_fetch_content_builds_the_library_alone(write):
    commit = run("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
    build_consumer(write, f"include(FetchContent)\nFetchContent_Declare(pgnlint GIT_REPOSITORY file://{ROOT} "
                   f"GIT_TAG {commit})\nFetchContent_MakeAvailable(pgnlint)")
    assert not re.search("zstd|cli11|GTest", Path("build/CMakeCache.txt").read_text())


def recipes(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_vim_recipe_lands_on_the_move(write, monkeypatch):
    monkeypatch.setenv("PATH", f"{ROOT / 'build'}:{os.environ['PATH']}")
    write("recipe.vim", recipes("editors.md", "vim")[0])
    write("a.pgn", "1.\te4 {Hübner, 象}\te5 2. Ke3 *\n")
    run("vim", "-u", "NONE", "-i", "NONE", "-Nes", "--cmd", "set encoding=utf-8", "-S", "recipe.vim", "a.pgn",
        "-c", "silent make", "-c", "call writefile([getline('.')[col('.') - 1:]], 'found')", "-c", "qa!", check=False)
    assert Path("found").read_text() == "Ke3 *\n"


def test_the_slurm_recipe_runs_in_a_new_folder(write, monkeypatch):
    monkeypatch.setenv("PATH", f"{ROOT / 'build'}:{os.environ['PATH']}")
    monkeypatch.setenv("SLURM_ARRAY_TASK_ID", "0")
    run("zstd", "--rm", write("dumps/a.pgn", "1. e4 *"))
    run("bash", "-c", next(script for script in recipes("performance.md", "sh") if "SBATCH" in script))
    assert len(run("zstd", "-dc", "positions/a.pgn.fen.zst").stdout.splitlines()) == 2


def test_actionlint_accepts_our_workflows():
    workflows = sorted((ROOT / ".github/workflows").iterdir())
    assert workflows
    run("actionlint", *workflows)


def test_actionlint_accepts_the_sample_workflows(write):
    workflow = (ROOT / "docs/examples/workflow.yml").read_text()
    [plain, scanning] = [recipe for recipe in recipes("ci.md", "yaml") if "runs-on" in recipe]
    assert plain == workflow and yaml.safe_load(scanning)["permissions"] == {
        "actions": "read", "contents": "read", "security-events": "write"}
    released = "OWNER/pgnlint@v" + run(ROOT / "build/pgnlint", "--version").stdout.split()[1]
    assert released in plain and released in scanning
    run("git", "init")
    write("pgnlint/action.yml", (ROOT / "action.yml").read_text())
    for name, text in ("pgn", plain), ("scanning", scanning):
        write(f".github/workflows/{name}.yml", text.replace(released, "./pgnlint"))
    run("actionlint")
    write(".github/workflows/pgn.yml", workflow.replace(released, "./pgnlint").replace("paths:", "pathz:"))
    assert "pathz" in run("actionlint", check=False).stdout
