#pragma once

#include <thread>

#include "app/viewer/model/preview_channel.h"
#include "render/renderer.h"

namespace flambeau::viewer {

/// Draws what its channel asks for, on threads of its own: a quick picture first, and then better ones.
class PreviewRenderer {
public:
    PreviewRenderer(const RenderOptions& options, std::function<void()> wake);
    PreviewRenderer(const PreviewRenderer&) = delete;
    PreviewRenderer& operator=(const PreviewRenderer&) = delete;
    ~PreviewRenderer() { channel.close(); }

    PreviewChannel channel;

private:
    std::vector<std::jthread> threads_;
};

}  // namespace flambeau::viewer
