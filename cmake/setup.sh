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
