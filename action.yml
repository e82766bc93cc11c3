name: pgnlint
description: Checks PGN files, and shows what is wrong on the pull request's own lines.
branding:
  icon: check-square
  color: gray-dark

inputs:
  paths:
    description: The files and folders to check, one a line.
    default: .
  args:
    description: More options for `pgnlint check`, separated by spaces.
    default: ""

outputs:
  program:
    description: The path of the program, which later steps also find as `pgnlint`.
    value: ${{ steps.locate.outputs.folder }}/pgnlint

runs:
  using: composite
  steps:
    - id: locate
      shell: bash
      env:
        REPOSITORY: ${{ github.server_url }}/${{ github.action_repository }}
        REF: ${{ github.action_ref }}
      run: |
        echo "folder=$RUNNER_TEMP/pgnlint" >>"$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/pgnlint" >>"$GITHUB_PATH"
        status=0
        "$GITHUB_ACTION_PATH/scripts/fetch-release" "$REPOSITORY" "$REF" "$RUNNER_TEMP/pgnlint" || status=$?
        if ((status != 1)); then exit "$status"; fi
        if [[ $RUNNER_OS == Windows ]]; then
          echo "::error::No release of pgnlint could be downloaded for $REF, and it cannot be built on Windows."
          exit 2
        fi
        # hashFiles() cannot see an action's own files.
        sources=$(cd "$GITHUB_ACTION_PATH" && git hash-object --stdin-paths < <(find "$PWD"/{CMakeLists.txt,cmake,grammar,validator,cli} -type f | LC_ALL=C sort))
        system=$(uname -sm && getconf GNU_LIBC_VERSION 2>/dev/null || true)
        echo "key=pgnlint-$(git hash-object --stdin <<<"$sources $system")" >>"$GITHUB_OUTPUT"

    # actions/cache would save only when the job passes, so a failing check would build anew each time.
    - id: restore
      if: steps.locate.outputs.key != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.locate.outputs.folder }}
        key: ${{ steps.locate.outputs.key }}

    - if: steps.locate.outputs.key != '' && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      env:
        FOLDER: ${{ steps.locate.outputs.folder }}
      run: |
        "$GITHUB_ACTION_PATH/scripts/run" --version
        mkdir -p "$FOLDER"
        cp "$GITHUB_ACTION_PATH/build/pgnlint" "$FOLDER/"

    - if: steps.locate.outputs.key != '' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.locate.outputs.folder }}
        key: ${{ steps.locate.outputs.key }}

    - shell: bash
      env:
        FOLDER: ${{ steps.locate.outputs.folder }}
        PATHS: ${{ inputs.paths }}
        ARGS: ${{ inputs.args }}
      run: |
        # The cache holds the program, but not the two libraries that Debian and Ubuntu have only as shared ones.
        "$FOLDER/pgnlint" --version >/dev/null 2>&1 || (source "$GITHUB_ACTION_PATH/scripts/lib.sh" && install_missing libzip-dev libmd4c-dev)
        read -r -d '' -a options <<<"$ARGS" || true
        paths=()
        while read -r path; do
          if [[ -n $path ]]; then paths+=("$path"); fi
        done <<<"$PATHS"
        "$FOLDER/pgnlint" check --format github "${options[@]}" -- "${paths[@]}"
