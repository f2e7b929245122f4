#pragma once

#include <thread>

#include "app/viewer/model/easel.h"
#include "render/renderer.h"

namespace flambeau::viewer {

/// Draws what its easel asks for, on threads of its own: a quick picture first, and then better ones.
class Painter {
public:
    Painter(const RenderOptions& options, std::function<void()> wake);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter() { easel.close(); }

    Easel easel;

private:
    std::vector<std::jthread> threads_;
};

}  // namespace flambeau::viewer
