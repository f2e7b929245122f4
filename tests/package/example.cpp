#include <iostream>

#include "genome/formats/flame_file.h"
#include "render/output/image_file.h"
#include "render/renderer.h"

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    try {
        flambeau::Genome genome = flambeau::FlameFile::open(argv[1]).read(0).genome;
        genome.resize(640, 360);
        genome.quality = 50;
        flambeau::Renderer renderer({.seed = 7});
        flambeau::write_image(argv[2], renderer.render(genome));
        std::cout << renderer.plan() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
