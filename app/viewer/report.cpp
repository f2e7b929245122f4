#include "app/viewer/report.h"

#include <nlohmann/json.hpp>

#include "app/viewer/widgets.h"
#include "base/system.h"

namespace flambeau::viewer {

Report::Report(const std::string& path) {
    if (path.empty()) return;
    file_.open(path);
    if (!file_) throw Error(path + ": cannot write the report");
}

void Report::write(const Studio& studio, const Frame& frame) {
    if (!file_.is_open()) return;
    using Json = nlohmann::json;
    const Canvas& canvas = studio.screen.canvas();
    const PainterStatus painter = studio.painter.easel.status();
    Json line{{"seconds", seconds_since(start_)},
              {"processor", painter.processor},
              {"route", studio.screen.route()},
              {"pictures", painter.pictures},
              {"size", canvas.camera.size},
              {"quality", canvas.quality},
              {"is_settled", frame.is_settled},
              {"is_idle", frame.is_idle},
              {"mouse", {ImGui::GetMousePos().x, ImGui::GetMousePos().y}},
              {"is_exporting", studio.exporter.is_busy()},
              {"frame", studio.transport.playhead().frame()},
              {"flame", studio.document.current_place()},
              {"revision", studio.document.revision()},
              {"unsaved", studio.document.unsaved_count()},
              {"display_ms", 1e3 * frame.display_seconds},
              {"resident_mib", resident_memory() >> 20},
              {"messages", Json::array()}};
    if (frame.has_new_picture) line["load_ms"] = 1e3 * frame.load_seconds;
    if (std::exchange(last_request_, canvas.request) != canvas.request) {
        line["request_to_picture_ms"] =
            1e3 * std::chrono::duration<double>(canvas.ready_at - canvas.asked_at).count();
        line["request_to_display_ms"] = 1e3 * seconds_since(canvas.asked_at);
    }
    for (const Message& message : studio.messages) line["messages"].push_back(message.text);
    for (const auto& [name, area] : landmarks())
        line["controls"][name] = {area.corner.x, area.corner.y, area.size.x, area.size.y};
    file_ << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
}

}  // namespace flambeau::viewer
