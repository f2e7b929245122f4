#include "app/examples.h"

#include "base/embed.h"

FLAMBEAU_EMBED(char, flambeau_nautilus, "nautilus.flame");
FLAMBEAU_EMBED(char, flambeau_rose_window, "rose-window.flame");
FLAMBEAU_EMBED(char, flambeau_tide_pool, "tide-pool.flame");

std::vector<flambeau::FlameFile> flambeau::example_flames() {
    return {{{flambeau_nautilus, flambeau_nautilus_end}, "nautilus.flame"},
            {{flambeau_rose_window, flambeau_rose_window_end}, "rose-window.flame"},
            {{flambeau_tide_pool, flambeau_tide_pool_end}, "tide-pool.flame"}};
}
