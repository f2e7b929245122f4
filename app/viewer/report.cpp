#include "app/viewer/report.h"

#include <nlohmann/json.hpp>

#include "app/viewer/landmarks.h"
#include "base/system.h"

namespace flambeau::viewer {

Report::Report(const std::string& path) {
    if (path.empty()) return;
    file_.open(path);
    if (!file_) throw Error(path + ": cannot write the report");
}

void Report::write(const ViewerState& state, const Frame& frame) {
    if (!file_.is_open()) return;
    using Json = nlohmann::json;
    const Preview& preview = state.texture.preview();
    const PreviewStatus previews = state.previews.channel.status();
    Json line{{"seconds", seconds_since(start_)},
              {"processor", previews.processor},
              {"route", state.texture.route()},
              {"pictures", previews.pictures},
              {"size", preview.camera.size},
              {"quality", preview.quality},
              {"is_settled", frame.is_settled},
              {"is_idle", frame.is_idle},
              {"mouse", {ImGui::GetMousePos().x, ImGui::GetMousePos().y}},
              {"is_exporting", state.queue.is_busy()},
              {"frame", state.transport.playhead().frame()},
              {"time", state.transport.time_in_words()},
              {"range", state.transport.playhead().range},
              {"sound_seconds", state.sound_player.seconds()},
              {"flame", state.document.current_place()},
              {"revision", state.document.revision()},
              {"unsaved", state.document.unsaved_count()},
              {"display_ms", 1e3 * frame.display_seconds},
              {"resident_mib", resident_memory() >> 20},
              {"clipped", landmarks().clipped},
              {"jobs", Json::array()},
              {"messages", Json::array()}};
    if (frame.has_new_picture) line["load_ms"] = 1e3 * frame.load_seconds;
    if (std::exchange(last_request_, preview.request) != preview.request) {
        line["request_to_picture_ms"] =
            1e3 * std::chrono::duration<double>(preview.ready_at - preview.asked_at).count();
        line["request_to_display_ms"] = 1e3 * seconds_since(preview.asked_at);
    }
    for (const RenderQueue::Status& status : state.queue.jobs())
        line["jobs"].push_back({{"state", job_state_names.at(static_cast<std::size_t>(status.job->state))},
                                {"is_running", status.is_running},
                                {"share", status.progress.share()},
                                {"seconds_left", status.progress.seconds_left().value_or(-1)}});
    for (const Message& message : state.messages) line["messages"].push_back(message.text);
    for (const auto& [name, area] : landmarks().controls)
        line["controls"][name] = {area.corner.x, area.corner.y, area.size.x, area.size.y};
    file_ << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
}

}  // namespace flambeau::viewer
