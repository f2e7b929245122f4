#include "render/jobs/picture_writer.h"

#include "base/system.h"
#include "render/jobs/provenance.h"
#include "render/output/image_formats.h"

namespace flambeau::jobs {

PictureWriter::PictureWriter(std::filesystem::path path, PictureSettings settings, int parts)
    : path_(std::move(path)), settings_(std::move(settings)) {
    if (parts == 1) return;
    const Draft& draft = draft_.emplace(path_, Draft::Kind::exclusive);
    sink_.write_at = [&draft](u64 offset, std::string_view bytes) { draft.write_at(offset, bytes); };
}

void PictureWriter::add(const Picture& picture, Image rows) {
    if (!draft_) {
        whole_ = picture;
        whole_.image = std::move(rows);
        return;
    }
    if (!encoder_) {
        const auto [width, height] = picture.genome.camera.size;
        encoder_ = image_format_of(path_).make_encoder(
            {width, height, settings_.format, provenance_of(picture, settings_)}, sink_,
            threads_for(settings_.render.threads));
    }
    encoder_->add(rows);
}

void PictureWriter::finish() {
    if (!draft_) {
        write_picture(path_, whole_, settings_);
        return;
    }
    encoder_->finish();
    draft_->commit();
}

}  // namespace flambeau::jobs
