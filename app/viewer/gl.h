// This includes OpenGL, GLFW and Dear ImGui in the order that they need, and has small types that go with
// them.
#pragma once

// libGL has every function of OpenGL 3.3, whichever driver is behind it, so none has to be loaded.
#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <cstdint>
#include <utility>

#include "render/image.h"

namespace flambeau::viewer {

class Texture {
public:
    Texture() = default;

    /// Makes an RGBA texture whose pixels are undefined.
    Texture(int width, int height) : width_(width), height_(height) {
        glGenTextures(1, &id_);
        glBindTexture(GL_TEXTURE_2D, id_);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }

    explicit Texture(const Image& image) : Texture(image.width, image.height) {
        fill(GL_RGB, image.bytes.data());
    }

    Texture(Texture&& other) noexcept { *this = std::move(other); }

    Texture& operator=(Texture&& other) noexcept {
        std::swap(id_, other.id_);
        width_ = other.width_;
        height_ = other.height_;
        return *this;
    }

    ~Texture() {
        if (id_ != 0) glDeleteTextures(1, &id_);
    }

    void fill(GLenum format, const u8* bytes) const {
        glBindTexture(GL_TEXTURE_2D, id_);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width_, height_, format, GL_UNSIGNED_BYTE, bytes);
    }

    GLuint id() const { return id_; }
    int width() const { return width_; }
    int height() const { return height_; }

    /// Returns the id as ImGui's type, which is a pointer in 1.86 and an integer from 1.91 on.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    ImTextureID for_imgui() const { return (ImTextureID)(std::intptr_t{id_}); }

private:
    GLuint id_ = 0;
    int width_ = 0, height_ = 0;
};

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(float scale, ImVec2 v) {
    return {scale * v.x, scale * v.y};
}

/// A rectangle of the window, in points.
struct Area {
    ImVec2 corner, size;

    ImVec2 end() const { return corner + size; }
    ImVec2 middle() const { return corner + 0.5F * size; }

    bool contains(ImVec2 point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
    }

    /// Returns the largest area of that shape that fits in the middle of this one.
    Area fitting(float width, float height) const {
        const ImVec2 inner =
            (size.x * height < size.y * width ? size.x / width : size.y / height) * ImVec2(width, height);
        return {middle() - 0.5F * inner, inner};
    }
};

}  // namespace flambeau::viewer
