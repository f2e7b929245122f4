# shellcheck shell=bash
# What this machine can use, for ./run.

# Prints the value for FLAMBEAU_ISA. The tests are those of `processor_has` in render/cpu/isa.h.
machine_isa() {
    local flags
    flags="$(grep -m 1 '^flags' /proc/cpuinfo || true) "
    has_flags() {
        local flag
        for flag; do [[ $flags == *" $flag "* ]] || return 1; done
    }
    if has_flags avx2 fma avx512f avx512vl avx512dq avx512bw; then
        echo avx512
    elif has_flags avx2 fma; then
        echo avx2
    else
        echo baseline
    fi
}

# Prints the value for FLAMBEAU_CARDS, such as `86;90`. It prints `none` if there is no card, and `any` if there
# is a driver whose nvidia-smi names none.
machine_cards() {
    local cards
    cards=$({ nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null || true; } |
        sed -n 's/^\([0-9]*\)\.\([0-9]\)$/\1\2/p' | sort -nu | paste -sd ';')
    if [[ $cards ]]; then
        echo "$cards"
    elif [[ -e /dev/nvidiactl ]]; then
        echo any
    else
        echo none
    fi
}
