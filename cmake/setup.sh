# shellcheck shell=bash
# What ./run, ./run-tests and .ci share. Source it with `root` set to the top of the source tree.
# Everything here writes to standard error, since standard output is the program's.
: "${root:?}"
build_folder=$root/build

build_packages=(g++ cmake ninja-build libfmt-dev libpugixml-dev nlohmann-json3-dev libcli11-dev libpng-dev
    libopenexr-dev libstb-dev libutfcpp-dev flam3-palette libfreetype-dev libfontconfig-dev libtinyobjloader-dev
    libmuparser-dev libtiff-dev liblcms2-dev libkissfft-dev librsvg2-2 fonts-dejavu-core)
viewer_packages=(libglfw3-dev libimgui-dev libgl-dev libportal-dev libsdl2-dev pkgconf fonts-inter libgl1-mesa-dri ffmpeg)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libgsl-dev libflam3-dev libxml2-dev xvfb xdotool xclip
    flam3-utils binutils slurm-wlm munge libnss-wrapper parallel iproute2 dbus-daemon)
python_packages=('pybind11>=2.12' numpy)
python_test_packages=(pytest mypy ruff)

install_packages() {
    # On other systems CMake says what is missing.
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
    fi
    echo "Installing${as_root[*]:+ through sudo}: ${missing[*]}" >&2
    {
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

install_for_build() {
    install_packages "${build_packages[@]}"
}

install_for_viewer() {
    install_packages "${build_packages[@]}" "${viewer_packages[@]}"
}

install_for_tests() {
    install_packages "${build_packages[@]}" "${viewer_packages[@]}" "${test_packages[@]}"
    install_python "${python_test_packages[@]}"
}

# has_python_packages PYTHON PACKAGE...
has_python_packages() {
    "$1" - "${@:2}" 2>/dev/null <<'END'
import importlib.util, pathlib, sys, sysconfig, pybind11
assert sys.version_info >= (3, 11) and pybind11.version_info >= (2, 12)
assert pathlib.Path(sysconfig.get_path("include"), "Python.h").exists()
assert all(importlib.util.find_spec(name.partition(">")[0].replace("-", "_")) for name in sys.argv[1:])
END
}

# install_python [PACKAGE...] sets `python` to the python3 on PATH, if that has what the module needs and those
# packages. Otherwise it is that of an environment in build/, which micromamba or pip fills.
install_python() {
    local packages=("${python_packages[@]}" "$@") environment=$root/build/python-environment
    python=$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null || true)
    ! has_python_packages "$python" "${packages[@]}" || return 0
    python=$environment/bin/python3
    ! has_python_packages "$python" "${packages[@]}" || return 0
    echo "Installing into $environment: ${packages[*]}" >&2
    {
        if command -v micromamba >/dev/null && [[ ! -f $environment/pyvenv.cfg ]]; then
            local verb=create
            [[ ! -d $environment/conda-meta ]] || verb=install
            micromamba $verb --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
                python=3.12 pip "${packages[@]}"
        else
            install_packages python3-dev python3-venv
            PATH=/usr/bin:$PATH python3 -m venv --system-site-packages "$environment"
            "$python" -m pip install --quiet "${packages[@]}"
        fi
    } </dev/null >&2
}

# configure PRESET [OPTION...]. A build folder that plain CMake made keeps its generator.
configure() {
    local generator=Ninja
    if [[ -f $build_folder/CMakeCache.txt ]]; then
        generator=$(sed -n 's/^CMAKE_GENERATOR:INTERNAL=//p' "$build_folder/CMakeCache.txt")
    fi
    cmake -S "$root" -B "$build_folder" --preset "$1" -G "$generator" --log-level=NOTICE "${@:2}" >&2
}

# build TARGET. It prints nothing when there is nothing to do.
build() {
    cmake --build "$build_folder" --parallel "$(nproc)" --target "$1" </dev/null |
        sed -u '/^ninja: no work to do/d; /Re-checking globbed directories/d' >&2
}
