#include "app/cli/examples.h"

#include "base/embed.h"

FLAMBEAU_EMBED(char, flambeau_examples, "examples.flame");

flambeau::FlameFile flambeau::cli::example_flames() {
    return {{flambeau_examples, flambeau_examples_end}, "examples"};
}
