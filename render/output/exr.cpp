// The encoder for OpenEXR, which writes scanlines of 32-bit floats.
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStringAttribute.h>
#include <ImfThreading.h>

#include <array>
#include <exception>

#include "render/output/encoder.h"

namespace flambeau {
namespace {

constexpr std::array channel_names{"R", "G", "B", "A"};

// OpenEXR writes its table of lines in a destructor, which would hide a failure. So failures are kept here.
class Stream final : public Imf::OStream {
public:
    explicit Stream(Sink& sink) : Imf::OStream("picture"), sink_(sink) {}

    void write(const char bytes[], int count) override {
        try {
            if (!failure_) sink_.write({bytes, static_cast<std::size_t>(count)});
        } catch (...) {
            failure_ = std::current_exception();
        }
    }

    uint64_t tellp() override { return sink_.position; }
    void seekp(uint64_t position) override { sink_.position = position; }

    void check() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    Sink& sink_;
    std::exception_ptr failure_;
};

Imf::Header header_of(const PictureHead& head) {
    Imf::Header header(head.width, head.height);
    // This compresses a line at a time, so that the threads' buffers stay small on a poster.
    header.compression() = Imf::ZIPS_COMPRESSION;
    for (int c = 0; c < head.format.channels(); ++c)
        header.channels().insert(channel_names.at(c), Imf::Channel(Imf::FLOAT));
    const Provenance& provenance = head.provenance;
    if (!provenance.genome.empty()) header.insert(genome_key, Imf::StringAttribute(provenance.genome));
    if (!provenance.settings.empty()) header.insert(settings_key, Imf::StringAttribute(provenance.settings));
    if (provenance.dpi != 0) Imf::addXDensity(header, static_cast<float>(provenance.dpi));
    return header;
}

class ExrEncoder final : public Encoder {
public:
    ExrEncoder(const PictureHead& head, Sink& sink, int threads) : stream_(sink) {
        if (threads > std::max(Imf::globalThreadCount(), 1)) Imf::setGlobalThreadCount(threads);
        file_ = std::make_unique<Imf::OutputFile>(stream_, header_of(head), threads);
    }

    void add(const Image& rows) override {
        Imf::FrameBuffer buffer;
        for (int c = 0; c < rows.format.channels(); ++c) {
            buffer.insert(
                channel_names.at(c),
                Imf::Slice::Make(Imf::FLOAT, &rows.bytes[c * sizeof(float)], {0, file_->currentScanLine()},
                                 rows.width, rows.height, rows.format.pixel_bytes(), rows.row_bytes()));
        }
        file_->setFrameBuffer(buffer);
        file_->writePixels(rows.height);
        stream_.check();
    }

    void finish() override {
        file_.reset();
        stream_.check();
    }

private:
    Stream stream_;
    std::unique_ptr<Imf::OutputFile> file_;
};

}  // namespace

std::unique_ptr<Encoder> make_exr_encoder(const PictureHead& head, Sink& sink, int threads) {
    return std::make_unique<ExrEncoder>(head, sink, threads);
}

}  // namespace flambeau
