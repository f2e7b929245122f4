#include "app/viewer/sound_player.h"

#include <SDL2/SDL.h>

#include <algorithm>
#include <cmath>

namespace flambeau::viewer {

using jobs::Sound;

SoundPlayer::~SoundPlayer() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    SDL_Quit();
}

void SoundPlayer::open() {
    if (device_ != 0) return;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_AudioSpec wanted{};
    wanted.freq = Sound::rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = 512;
    wanted.userdata = this;
    wanted.callback = [](void* player, Uint8* bytes, int count) {
        static_cast<SoundPlayer*>(player)->fill({reinterpret_cast<Sound::Sample*>(bytes),
                                                 static_cast<std::size_t>(count) / sizeof(Sound::Sample)});
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    problem_ = device_ != 0
                   ? ""
                   : std::string("There is no sound device, so playback is silent (") + SDL_GetError() + ')';
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void SoundPlayer::follow(const Transport& transport) {
    const std::scoped_lock lock(mutex_);
    const Playhead& next = transport.playhead();
    const auto now = Playhead::Clock::now();
    if (sound_ != transport.tracks().sound || std::abs(next.frame(now) - playhead_.frame(now)) > 0.5)
        position_.reset();
    sound_ = transport.tracks().sound;
    playhead_ = next;
}

double SoundPlayer::seconds() const {
    const std::scoped_lock lock(mutex_);
    return position_ ? static_cast<double>(*position_) / Sound::rate : -1;
}

// The device asks at uneven times, so the sound runs on by itself until it is clearly out of step.
void SoundPlayer::fill(std::span<Sound::Sample> samples) {
    std::ranges::fill(samples, Sound::Sample{});
    const std::scoped_lock lock(mutex_);
    if (!sound_ || playhead_.fps == 0) {
        position_.reset();
        return;
    }
    const double first = playhead_.timeline->first_frame;
    const auto sample_at = [&](double frame) {
        return std::lround((frame - first) / playhead_.fps * Sound::rate);
    };
    const std::ptrdiff_t start = sample_at(playhead_.range[0]);
    const std::ptrdiff_t end = sample_at(playhead_.range[1] + 1);
    const std::ptrdiff_t due = sample_at(playhead_.frame());
    std::ptrdiff_t at = position_.value_or(due);
    const double error =
        std::remainder(static_cast<double>(due - at), static_cast<double>(end - start)) / Sound::rate;
    mean_error_ = position_ ? std::lerp(mean_error_, error, 0.03) : 0;
    if (std::abs(error) > 0.2 || std::abs(mean_error_) > 0.015) {
        at = due;
        mean_error_ = 0;
    }
    for (Sound::Sample& sample : samples) {
        if (at >= end && playhead_.repeats) at = start;
        if (at < std::min(end, std::ssize(sound_->samples)))
            sample = sound_->samples[static_cast<std::size_t>(at)];
        ++at;
    }
    position_ = at;
}

}  // namespace flambeau::viewer
