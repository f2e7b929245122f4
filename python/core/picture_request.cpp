#include "python/core/picture_request.h"

namespace flambeau::python {

PictureRequest::PictureRequest(const Words& words, std::string output, bool is_film,
                               const std::function<void(const cli::Command&)>& add_more)
    : cli::PictureOptions{
          .files = {}, .out = std::move(output), .draw = {}, .is_for_film = is_film, .quiet = true},
      given_(words, [&](const cli::Command& command) {
          draw.add_to(command);
          add_format_to(command);
          if (add_more) add_more(command);
      }) {}

cli::Drawable PictureRequest::prepare(const cli::Input& input) {
    cli::Drawable flame = cli::reported(cli::prepare_for_drawing(input, draw));
    adopt_settings(input, out, given_.command());
    return flame;
}

PixelFormat array_format(int bits, bool transparent) {
    if (bits != 8 && bits != 16 && bits != 32)
        throw cli::BadOption(fmt::format("--bits: expected 8|16|32, not \"{}\"", bits));
    return {bits, transparent};
}

}  // namespace flambeau::python
