# shellcheck shell=bash
# shellcheck disable=SC2034  # The scripts that source this file use its variables.
# Shared by the scripts. All that they say goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

header_packages=(tao-pegtl-dev libfmt-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev)
build_packages=(g++ make cmake "${header_packages[@]}" libutf8proc-dev libzstd-dev zlib1g-dev libbz2-dev liblzma-dev
  libzip-dev libmd4c-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev git python3 python3-pytest python3-pytest-xdist
  zstd bzip2 xz-utils zip)
wheel_packages=(nanobind=2.12 scikit-build-core pip)

say() { echo "pgnlint: $*" >&2; }

# Installs those of the Debian packages that are missing. Without apt or the right to use it, CMake fetches libraries.
install_missing() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "going on without these packages, which only root can install: ${missing[*]}"
      return 0
    fi
    as_root=(sudo)
  fi
  say "installing ${missing[*]}${as_root:+ with sudo}"
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    >&2 </dev/null || say "going on without them, for they could not be installed"
}

version() { sed -n 's/^project(pgnlint VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

archive_of() { if [[ $1 == windows-* ]]; then echo "pgnlint-$1.zip"; else echo "pgnlint-$1.tar.gz"; fi; }

# unpack_program ARCHIVE FOLDER: holds a release's archive to the checksum beside it, and prints its program's path.
unpack_program() {
  local name=${1##*/} digest=(shasum -a 256) found unpack=(tar -xzf -) program=bin/pgnlint
  ! command -v sha256sum >/dev/null || digest=(sha256sum)
  found=$("${digest[@]}" <"$1") || return 2
  if [[ ${found:0:64} != "$(head -c 64 "$1.sha256")" ]]; then
    say "the checksum of $name is wrong, so it is not used"
    return 2
  fi
  [[ $name != *.zip ]] || unpack=(unzip -q "$1") program=pgnlint.exe
  name=${name%.zip}
  program=${name%.tar.gz}/$program
  (cd "$2" && "${unpack[@]}" "$program") <"$1" >&2 || return 2
  echo "$2/$program"
}

cores() { getconf _NPROCESSORS_ONLN; }

# Until the calling subshell ends, no other run goes past this file.
take_lock() {
  mkdir -p "${1%/*}"
  exec 9>"$1"
  if command -v flock >/dev/null; then flock 9; fi
}

# conda_forge FOLDER PACKAGE...: installs what Debian does not have under build-tools, and prints where.
conda_forge() (
  local folder=$root/build-tools/$1
  shift
  take_lock "$root/build-tools/.conda-lock"
  if [[ ! -e $folder/.installed ]]; then
    if ! command -v micromamba >/dev/null; then
      say "this needs $* from conda-forge: install micromamba (https://mamba.readthedocs.io), and try again"
      return 2
    fi
    say "installing $* from conda-forge"
    micromamba create -q -y -p "$folder" -c conda-forge "$@" >&2 </dev/null || return 2
    touch "$folder/.installed"
  fi
  echo "$folder"
)

windows_python() { conda_forge windows-python --platform win-64 python=3.12 pip pytest; }

# debian_source PACKAGE: unpacks its makers' source from where Debian 12 takes its packages, and prints where.
debian_source() (
  local folder=$root/build-tools/sources
  take_lock "$folder/.lock"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder" -o APT::Sandbox::User=root)
  if [[ ! -d $folder/$1 ]]; then
    mkdir -p "$folder/lists/partial"
    # shellcheck disable=SC2016  # apt fills in these fields.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Release: bookworm' |
      sort -u | grep '/debian/ ' >"$folder/sources.list" || return 1
    (cd "$folder" && "${apt[@]}" update && "${apt[@]}" source --download-only --tar-only "$1") >&2 || return 1
    local archives=("$folder/$1"_*.orig.tar.*) # Its signature comes second.
    tar -xf "${archives[0]}" --one-top-level="$folder/$1.part" --strip-components 1 || return 1
    mv "$folder/$1.part" "$folder/$1"
  fi
  echo "$folder/$1"
)

# build_from_sources LIBRARY...: sets source_options for CMake, which fetches the sources that apt cannot.
build_from_sources() {
  local library package source
  source_options=("-DPGNLINT_FETCH=$(IFS=';' && echo "$*")")
  command -v apt-get >/dev/null || return 0
  for library in "$@"; do
    case $library in
      lzma) package=xz-utils ;;
      zip | zstd) package=lib$library ;;
      *) package=$library ;;
    esac
    if source=$(debian_source "$package"); then
      source_options+=("-DFETCHCONTENT_SOURCE_DIR_PGNLINT_${library^^}=$source")
    fi
  done
}

# build_for_other_system LIBRARY...: the same, for a compiler that must not see this system's own headers. The
# libraries that are only headers get a folder of their own, and CMake fetches those that are not in it.
build_for_other_system() {
  local headers=$root/build-tools/include library
  install_missing make cmake git ca-certificates bzip2 xz-utils "${header_packages[@]}"
  build_from_sources "$@"
  mkdir -p "$headers"
  for library in pegtl:tao fmt:fmt cli11:CLI json:nlohmann toml:toml++; do
    [[ ! -d /usr/include/${library#*:} ]] || ln -sfn "/usr/include/${library#*:}" "$headers/${library#*:}"
    source_options+=("-DPGNLINT_${library%:*}_INCLUDE_DIR=$headers")
  done
}

# build FOLDER TARGET [CMAKE_OPTION...]: quiet unless it fails. A lock lets several runs start at once.
build() {
  local folder=$1 target=$2
  shift 2
  (
    take_lock "$folder/.lock"
    log=$folder/last-build.log
    : >"$log"
    if (($# > 0)) || [[ ! -e $folder/cmake_install.cmake ]]; then
      cmake -S "$root" -B "$folder" "$@" >>"$log" 2>&1 || { cat "$log" && exit 2; }
    fi
    cmake --build "$folder" --target "$target" --parallel "$(cores)" >>"$log" 2>&1 || { cat "$log" && exit 2; }
  ) >&2 </dev/null
}

# Makes build/pgnlint if it is missing or older than a source file.
build_program() {
  local stamp=$root/build/.built
  if [[ -x $root/build/pgnlint && -e $stamp ]] &&
    [[ -z $(cd "$root" && find CMakeLists.txt cmake grammar validator cli -newer "$stamp" -print -quit) ]]; then
    return 0
  fi
  install_missing "${build_packages[@]}"
  [[ -x $root/build/pgnlint ]] || say "building, which takes a few minutes the first time"
  mkdir -p "$root/build"
  touch "$stamp.$$"
  build "$root/build" pgnlint
  mv "$stamp.$$" "$stamp"
}
