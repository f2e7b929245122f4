// Links a file of assets/ into the program. The assembler finds it through the -I that
// flambeau_embed() in cmake/Targets.cmake passes.
#pragma once

/// Declares `name[]` and `name##_end[]`, arrays of `type` that hold the file's bytes. A zero byte follows
/// them. Use at global scope.
#define FLAMBEAU_EMBED(type, name, file) \
    asm(".pushsection .rodata\n"         \
        ".balign 16\n" #name             \
        ":\n"                            \
        ".incbin \"" file "\"\n" #name   \
        "_end:\n.byte 0\n"               \
        ".popsection\n");                \
    extern "C" __attribute__((visibility("hidden"))) const type name[], name##_end[]
