"""They take a release's program, which is served on localhost here, or else build their own."""
import functools
import http.server
import os
import re
import shutil
import tarfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from commands import ROOT, run

GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
ARCHIVE = "pgnlint-linux-x86_64.tar.gz"
RELEASED = ROOT / "build-package/pgnlint"  # Another program than the one that they would build.


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def release(tmp_path_factory, monkeypatch):
    """A repository whose last commit is released, with a branch at that commit and one before it."""
    site = tmp_path_factory.mktemp("site")
    repository = site / "club/pgnlint"
    tag = "v" + run(ROOT / "build/pgnlint", "--version").stdout.split()[1]
    commit = run("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
    run("git", "clone", "--bare", "--no-tags", "--dissociate", ROOT, repository)
    for words in ["tag", "-m", tag, tag, commit], ["branch", "same", commit], ["branch", "older", commit + "~"]:
        run(*GIT, "-C", repository, *words)
    run("git", "-C", repository, "update-server-info")
    downloads = repository / "releases/download" / tag
    downloads.mkdir(parents=True)
    with tarfile.open(downloads / ARCHIVE, "w:gz", compresslevel=1) as archive:
        archive.add(RELEASED, "pgnlint-linux-x86_64/bin/pgnlint")
    (downloads / (ARCHIVE + ".sha256")).write_text(run("cmake", "-E", "sha256sum", ARCHIVE, cwd=downloads).stdout)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield SimpleNamespace(server=f"http://127.0.0.1:{server.server_port}", tag=tag, commit=commit,
                              archive=downloads / ARCHIVE, checksum=downloads / (ARCHIVE + ".sha256"))
        server.shutdown()


def is_released(program):
    return Path(program).read_bytes() == RELEASED.read_bytes()


def run_action(inputs, cache, server="", ref="main"):
    """Runs the steps of action.yml as a runner would. Only the two cache steps are played by this function."""
    action = yaml.safe_load((ROOT / "action.yml").read_text())
    values = {f"inputs.{name}": inputs.get(name, spec["default"]) for name, spec in action["inputs"].items()}
    values.update({"github.server_url": server, "github.action_repository": "club/pgnlint", "github.action_ref": ref})
    temp = Path.cwd().parent / "runner-temp"
    shutil.rmtree(temp, ignore_errors=True)
    temp.mkdir()
    ran = []

    def expand(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: values[match[1]], text)

    for step in action["runs"]["steps"]:
        conditions = [re.fullmatch(r"(\S+) != '(.*)'", each) for each in step.get("if", "").split(" && ") if each]
        if any(values.get(condition[1], "") == condition[2] for condition in conditions):
            continue
        if "uses" in step:
            path, entry = expand(step["with"]["path"]), cache / expand(step["with"]["key"])
            if "restore" in step["uses"]:
                values[f"steps.{step['id']}.outputs.cache-hit"] = str(entry.exists()).lower()
                if entry.exists():
                    shutil.copytree(entry, path)
            else:
                shutil.copytree(path, entry)
            continue
        outputs = temp / "outputs"
        outputs.write_text("")
        environment = dict(os.environ, GITHUB_ACTION_PATH=str(ROOT), RUNNER_TEMP=str(temp), GITHUB_OUTPUT=str(outputs),
                           GITHUB_PATH=str(temp / "path"), RUNNER_OS="Linux",
                           **{k: expand(v) for k, v in step.get("env", {}).items()})
        ran.append(run("bash", "-eo", "pipefail", "-c", step["run"], env=environment, check=False))
        if ran[-1].returncode != 0:
            break
        for name, value in (line.split("=", 1) for line in outputs.read_text().splitlines()):
            values[f"steps.{step['id']}.outputs.{name}"] = value
    return ran


def test_without_a_release_the_action_builds_once_and_annotates(write, tmp_path):
    write("work/my games/a.pgn", "1. Ke2 *")
    os.chdir("work")
    first = run_action({"paths": "my games\n"}, tmp_path / "cache")
    assert first[-1].returncode == 1 and first[-1].stdout.startswith("::error file=my games/a.pgn,line=1,col=4")
    second = run_action({"args": "--disable illegal-move"}, tmp_path / "cache")
    assert second[-1].returncode == 0 and len(second) == len(first) - 1


@pytest.mark.parametrize("ref", ["tag", "commit", "same"])
def test_the_action_downloads_the_release_that_it_is_at(write, tmp_path, release, ref):
    os.chdir(write("work/a.pgn", "1. Ke2 *").parent)
    steps = run_action({}, tmp_path / "cache", release.server, getattr(release, ref, ref))
    assert len(steps) == 2 and steps[-1].stdout.startswith("::error file=a.pgn")
    assert is_released(tmp_path / "runner-temp/pgnlint/pgnlint") and not (tmp_path / "cache").exists()


@pytest.mark.parametrize("ref, has_archive", [("older", True), ("tag", False)])
def test_the_action_builds_what_is_not_released(write, tmp_path, release, ref, has_archive):
    os.chdir(write("work/a.pgn", "1. Ke2 *").parent)
    if not has_archive:
        release.archive.unlink()
    steps = run_action({}, tmp_path / "cache", release.server, getattr(release, ref, ref))
    assert steps[-1].stdout.startswith("::error file=a.pgn")
    assert not is_released(tmp_path / "runner-temp/pgnlint/pgnlint")


@pytest.mark.parametrize("spoil, says", [
    (lambda release: release.archive.write_bytes(release.archive.read_bytes() + b"\0"), "is wrong"),
    (lambda release: release.checksum.write_text("0" * 64), "is wrong"),
    (lambda release: release.checksum.write_text(""), "is wrong"),
    (lambda release: release.checksum.unlink(), "has no checksum")])
def test_the_action_stops_at_a_wrong_checksum(write, tmp_path, release, spoil, says):
    os.chdir(write("work/a.pgn", "1. e4 *").parent)
    spoil(release)
    [step] = run_action({}, tmp_path / "cache", release.server, release.tag)
    assert step.returncode == 2 and says in step.stderr and not (tmp_path / "runner-temp/pgnlint").exists()


@pytest.fixture
def commit_with_hook(write, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "store"))
    run("git", "init", "book")
    os.chdir("book")
    run("pre-commit", "install")

    def commit(repository, ref, move):
        write(".pre-commit-config.yaml", f"repos: [{{repo: '{repository}', rev: {ref}, hooks: [{{id: pgnlint}}]}}]")
        write("-odd name.pgn", f"1. {move} *")
        run("git", "add", ".")
        return run(*GIT, "commit", "-m", "Add a game", check=False)

    return commit


def test_without_a_release_the_hook_builds_and_stops_a_commit_until_the_move_is_mended(commit_with_hook):
    commit = run("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
    for move, is_stopped in ("Ke2", True), ("Nf3", False):
        done = commit_with_hook(ROOT, commit, move)
        assert (done.returncode != 0, "[illegal-move]" in done.stderr) == (is_stopped, is_stopped), done.stderr


def test_the_hook_downloads_a_release_once_and_only_with_the_right_checksum(commit_with_hook, tmp_path, release):
    commit = functools.partial(commit_with_hook, release.server + "/club/pgnlint", release.tag)
    checksum = release.checksum.read_text()
    release.checksum.write_text("0" * 64)
    done = commit("Nf3")
    assert done.returncode != 0 and "is wrong" in done.stderr
    release.checksum.write_text(checksum)
    assert "[illegal-move]" in commit("Ke2").stderr
    release.archive.unlink()
    assert commit("Nf3").returncode == 0
    [built] = tmp_path.glob("store/repo*/build")
    assert os.listdir(built) == ["release"] and is_released(built / "release/pgnlint")
