#include "app/viewer/preview_texture.h"

#include <algorithm>
#include <cmath>

#if FLAMBEAU_CUDA
#include <cuda_gl_interop.h>
#endif

#include "base/embed.h"
#include "base/error.h"

FLAMBEAU_EMBED(char, flambeau_picture_vert, "picture.vert");
FLAMBEAU_EMBED(char, flambeau_picture_frag, "picture.frag");

namespace flambeau::viewer {
namespace {

GLuint make_program() {
    const GLuint program = glCreateProgram();
    const auto add = [&](GLenum kind, const char* begin, const char* end) {
        const GLuint shader = glCreateShader(kind);
        const auto length = static_cast<GLint>(end - begin);
        glShaderSource(shader, 1, &begin, &length);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    };
    add(GL_VERTEX_SHADER, flambeau_picture_vert, flambeau_picture_vert_end);
    add(GL_FRAGMENT_SHADER, flambeau_picture_frag, flambeau_picture_frag_end);
    glLinkProgram(program);
    GLint is_linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked != 0) return program;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw Error(std::string("OpenGL refuses the picture's shaders: ") + log.data());
}

// Returns the map from the flame's plane to the picture, whose coordinates run from 0 to 1.
Affine to_unit_square(const Camera& camera) {
    return composed({1.0 / camera.size[0], 0, 0, 1.0 / camera.size[1], 0.5, 0.5}, camera.to_pixels());
}

}  // namespace

#if FLAMBEAU_CUDA

// A texture that CUDA may write.
class PreviewTexture::Interop {
public:
    explicit Interop(const Texture& texture) {
        cuda::check(cudaGraphicsGLRegisterImage(&resource_, texture.id(), GL_TEXTURE_2D,
                                                cudaGraphicsRegisterFlagsWriteDiscard),
                    "sharing a texture");
    }
    Interop(const Interop&) = delete;
    Interop& operator=(const Interop&) = delete;
    ~Interop() { cudaGraphicsUnregisterResource(resource_); }

    void fill(const u8* pixels, std::size_t row_bytes, std::size_t rows) {
        cuda::check(cudaGraphicsMapResources(1, &resource_, cudaStreamPerThread), "mapping a texture");
        cudaArray_t array = nullptr;
        cudaError_t status = cudaGraphicsSubResourceGetMappedArray(&array, resource_, 0, 0);
        if (status == cudaSuccess)
            status = cudaMemcpy2DToArrayAsync(array, 0, 0, pixels, row_bytes, row_bytes, rows,
                                              cudaMemcpyDeviceToDevice, cudaStreamPerThread);
        cuda::check(cudaGraphicsUnmapResources(1, &resource_, cudaStreamPerThread), "unmapping a texture");
        cuda::check(status, "filling a texture");
        // The copy must end before the preview renderer uses these pixels again.
        cuda::finish("filling a texture");
    }

private:
    cudaGraphicsResource_t resource_ = nullptr;
};

void PreviewTexture::load_from_card(const Pixels& pixels) {
    cuda::check(cudaSetDevice(pixels.card), "selecting the card");
    if (tries_interop_) {
        try {
            if (!interop_) interop_ = std::make_unique<Interop>(texture_);
            interop_->fill(pixels.on_card.data(), 4 * static_cast<std::size_t>(texture_.width()),
                           texture_.height());
            route_ = "interop";
            return;
        } catch (const Error&) {
            // Sharing fails when the window is on another card, for example.
            tries_interop_ = false;
            interop_.reset();
        }
    }
    staging_.resize(pixels.on_card.size());
    pixels.on_card.download(staging_);
    texture_.fill(GL_RGBA, staging_.data());
    route_ = "copy";
}

#else

class PreviewTexture::Interop {};

void PreviewTexture::load_from_card(const Pixels& /*pixels*/) {}

#endif

PreviewTexture::PreviewTexture(bool tries_interop) : program_(make_program()), tries_interop_(tries_interop) {
    glGenVertexArrays(1, &vertices_);
}

PreviewTexture::~PreviewTexture() {
    glDeleteVertexArrays(1, &vertices_);
    glDeleteProgram(program_);
}

void PreviewTexture::load(Preview preview) {
    const std::shared_ptr<Pixels> pixels = std::move(preview.pixels);
    const auto [width, height] = preview.camera.size;
    if (width != texture_.width() || height != texture_.height()) {
        GLint widest = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &widest);
        if (std::max(width, height) > widest)
            throw Error("this display cannot show over " + std::to_string(widest) + " pixels a side");
        interop_.reset();
        texture_ = Texture(width, height);
    }
    if (pixels->card >= 0) {
        load_from_card(*pixels);
    } else {
        texture_.fill(GL_RGBA, pixels->on_host.data());
        route_ = "host";
    }
    preview_ = std::move(preview);
}

void PreviewTexture::draw(const Area& area, const Camera& camera,
                          const std::array<double, 3>& background) const {
    if (preview_.request == 0) return;
    const ImGuiIO& io = ImGui::GetIO();
    const auto pixels = [&](float points) {
        return static_cast<GLint>(std::lround(points * io.DisplayFramebufferScale.x));
    };
    glViewport(pixels(area.corner.x), pixels(io.DisplaySize.y - area.end().y), pixels(area.size.x),
               pixels(area.size.y));
    const Affine map = composed(to_unit_square(preview_.camera), inverse(to_unit_square(camera)));
    const auto single = [](double value) { return static_cast<float>(std::clamp(value, -1e30, 1e30)); };
    const std::array matrix{single(map.xx), single(map.xy), single(map.yx),
                            single(map.yy), single(map.ox), single(map.oy)};
    glUseProgram(program_);
    glUniformMatrix3x2fv(glGetUniformLocation(program_, "to_picture"), 1, GL_FALSE, matrix.data());
    glUniform3f(glGetUniformLocation(program_, "background"), single(background[0]), single(background[1]),
                single(background[2]));
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glBindVertexArray(vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace flambeau::viewer
