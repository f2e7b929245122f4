#pragma once

#include <png.h>

#include <string>

#include "base/error.h"

namespace flambeau {

/// Owns libpng's state, whose errors it throws.
class PngCodec {
public:
    explicit PngCodec(bool writes)
        : png((writes ? png_create_write_struct : png_create_read_struct)(PNG_LIBPNG_VER_STRING, nullptr,
                                                                          fail, ignore)),
          info(png_create_info_struct(png)),
          writes_(writes) {
        if (info == nullptr) throw std::bad_alloc();
    }
    PngCodec(const PngCodec&) = delete;
    PngCodec& operator=(const PngCodec&) = delete;
    ~PngCodec() {
        if (writes_) {
            png_destroy_write_struct(&png, &info);
        } else {
            png_destroy_read_struct(&png, &info, nullptr);
        }
    }

    png_structp png;
    png_infop info;

private:
    // libpng's handler must not return. Its frames hold nothing to clean up, so an exception may cross them.
    [[noreturn]] static void fail(png_structp /*png*/, png_const_charp message) {
        throw Error(std::string("PNG: ") + message);
    }

    static void ignore(png_structp /*png*/, png_const_charp /*message*/) {}

    bool writes_;
};

}  // namespace flambeau
