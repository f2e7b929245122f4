#include "app/viewer/model/portal_dialog.h"

#include <fmt/format.h>
#include <libportal/portal.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/join.h"

namespace flambeau::viewer {
namespace {

namespace fs = std::filesystem;
using Result = PortalDialog::Result;

struct Placement {
    std::string parent;
    fs::path folder;
};

// libportal takes a parent window only from GTK or Qt, and a folder only for saving. The portal itself takes
// both from any program, so this filter puts them into libportal's message on its way out.
GDBusMessage* add_placement(GDBusConnection* /*bus*/, GDBusMessage* message, gboolean is_incoming,
                            void* data) {
    if (is_incoming != 0 ||
        g_strcmp0(g_dbus_message_get_interface(message), "org.freedesktop.portal.FileChooser") != 0)
        return message;
    const Placement& placement = *static_cast<const Placement*>(data);
    const char* title = nullptr;
    g_autoptr(GVariant) given = nullptr;
    g_variant_get(g_dbus_message_get_body(message), "(&s&s@a{sv})", nullptr, &title, &given);
    g_autoptr(GVariantDict) options = g_variant_dict_new(given);
    g_variant_dict_insert(options, "current_folder", "^ay", placement.folder.c_str());
    GDBusMessage* const placed = g_dbus_message_copy(message, nullptr);
    g_dbus_message_set_body(
        placed, g_variant_new("(ss@a{sv})", placement.parent.c_str(), title, g_variant_dict_end(options)));
    g_object_unref(message);
    return placed;
}

// The portal's patterns tell letter cases apart, so `.png` becomes `*.[pP][nN][gG]`.
std::string pattern_for(std::string_view extension) {
    std::string pattern = "*";
    for (const char c : extension)
        pattern += g_ascii_islower(c) ? fmt::format("[{}{}]", c, g_ascii_toupper(c)) : std::string(1, c);
    return pattern;
}

// Returns a floating reference. Each filter is a name and a list of patterns, in which 0 marks a glob.
GVariant* filters_for(const std::vector<std::string>& extensions) {
    g_autoptr(GVariantBuilder) patterns = g_variant_builder_new(G_VARIANT_TYPE("a(us)"));
    for (const std::string& extension : extensions)
        g_variant_builder_add(patterns, "(us)", 0U, pattern_for(extension).c_str());
    return g_variant_new_parsed("[(%s, %@a(us)), ('All files', [(@u 0, '*')])]",
                                join(extensions, " ").c_str(), g_variant_builder_end(patterns));
}

Result result_of(GVariant* reply, const GError* error) {
    // A portal reports "failed" for a dialog that was closed with Esc or by its frame.
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) != 0 ||
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_FAILED) != 0)
        return {};
    // Any other error is the bus's, which found no file chooser to take the call.
    if (reply == nullptr) return {false, {}};
    g_autofree const char** uris = nullptr;
    if (g_variant_lookup(reply, "uris", "^a&s", &uris) == 0 || *uris == nullptr) return {};
    g_autofree char* path = g_filename_from_uri(*uris, nullptr, nullptr);
    if (path == nullptr) throw Error(fmt::format("{} is not a file on this machine", *uris));
    return {true, path};
}

Result run_dialog(const std::stop_token& stop, const FileRequest& request, const Placement& placement) {
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GCancellable) connecting = g_cancellable_new();
    const std::stop_callback on_stop(stop, [&] {
        g_cancellable_cancel(connecting);
        g_main_context_wakeup(context);
    });
    // libportal shares this connection, and would crash if it had to find out that there is no bus.
    g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, connecting, nullptr);
    if (bus == nullptr || g_dbus_connection_is_closed(bus) != 0) return {false, {}};
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    const guint filter =
        g_dbus_connection_add_filter(bus, add_placement, new Placement(placement),
                                     [](void* data) { delete static_cast<Placement*>(data); });

    g_main_context_push_thread_default(context);
    g_autoptr(XdpPortal) portal = xdp_portal_new();
    g_autoptr(GVariant) filters = g_variant_ref_sink(filters_for(request.extensions));
    g_autoptr(GCancellable) closing = g_cancellable_new();
    g_autoptr(GAsyncResult) ended = nullptr;
    const auto keep = [](GObject* /*portal*/, GAsyncResult* result, void* place) {
        *static_cast<GAsyncResult**>(place) = g_object_ref(result);
    };
    const bool opens = request.purpose == FileRequest::Purpose::open;
    if (opens) {
        xdp_portal_open_file(portal, nullptr, request.title.c_str(), filters, nullptr, nullptr,
                             XDP_OPEN_FILE_FLAG_NONE, closing, keep, static_cast<void*>(&ended));
    } else {
        xdp_portal_save_file(portal, nullptr, request.title.c_str(), displayable(request.name).c_str(),
                             nullptr, nullptr, filters, nullptr, nullptr, XDP_SAVE_FILE_FLAG_NONE, closing,
                             keep, static_cast<void*>(&ended));
    }
    while (ended == nullptr) {
        // libportal has no locks, so only this thread may cancel its call.
        if (stop.stop_requested()) g_cancellable_cancel(closing);
        g_main_context_iteration(context, TRUE);
    }
    g_main_context_pop_thread_default(context);
    g_dbus_connection_remove_filter(bus, filter);
    // The call that closes a cancelled dialog must leave before the connection ends.
    g_dbus_connection_flush_sync(bus, nullptr, nullptr);

    g_autoptr(GError) error = nullptr;
    g_autoptr(GVariant) reply =
        (opens ? xdp_portal_open_file_finish : xdp_portal_save_file_finish)(portal, ended, &error);
    return result_of(reply, error);
}

}  // namespace

PortalDialog::PortalDialog(FileRequest request, fs::path folder, std::string parent,
                           std::function<void()> on_end) {
    std::packaged_task<Result(const std::stop_token&)> task(
        [asked = std::move(request), placement = Placement{std::move(parent), std::move(folder)}](
            const std::stop_token& stop) { return run_dialog(stop, asked, placement); });
    result_ = task.get_future();
    thread_ = std::jthread(
        [run = std::move(task), notify = std::move(on_end)](const std::stop_token& stop) mutable {
            run(stop);
            notify();
        });
}

}  // namespace flambeau::viewer
