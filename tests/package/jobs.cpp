#include <iostream>

#include "genome/formats/flame_file.h"
#include "render/jobs/film.h"
#include "render/jobs/still.h"

int main(int argc, char** argv) {
    using namespace flambeau;
    if (argc != 2) return 2;
    try {
        Genome genome = FlameFile::open(argv[1]).read(0).genome;
        genome.resize(1600, 900);
        genome.quality = 2;
        jobs::StillRenderer({.backend = BackendKind::cpu})
            .render({.genome = genome,
                     .out = {"poster.png"},
                     .memory = 80U << 20,
                     .checkpoint = "poster.checkpoint"});

        genome.resize(160, 90);
        genome.animation.temporal_samples = 4;
        jobs::Film film;
        film.timeline = sequence_timeline({genome}, 8);
        film.frames = {0, 7};
        film.out = "loop/%02d.png";
        Renderer renderer(film.settings.render);
        std::cout << make_film(film, renderer, {}).drawn << " frames\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
