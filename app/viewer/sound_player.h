#pragma once

#include <mutex>

#include "app/viewer/model/transport.h"

namespace flambeau::viewer {

/// Plays the transport's sound through SDL, in step with its playhead.
class SoundPlayer {
public:
    SoundPlayer() = default;
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;
    ~SoundPlayer();

    /// Opens the device, unless it is open. If there is none, `problem` says so and nothing is heard.
    void open();
    const std::string& problem() const { return problem_; }

    void follow(const Transport& transport);

    /// Returns the time in the sound that was last given to the device, or -1 in silence.
    double seconds() const;

private:
    void fill(std::span<jobs::Sound::Sample> samples);

    u32 device_ = 0;
    std::string problem_;
    mutable std::mutex mutex_;
    std::shared_ptr<const jobs::Sound> sound_;
    Playhead playhead_;
    std::optional<std::ptrdiff_t> position_;
    double mean_error_ = 0;  // How far the sound lags the playhead, in seconds.
};

}  // namespace flambeau::viewer
