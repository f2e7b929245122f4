#pragma once

#include <gio/gio.h>

#include <deque>
#include <stdexcept>
#include <string>
#include <vector>

namespace flambeau::test {

/// The file chooser of org.freedesktop.portal.Desktop, on a test's own bus. It shows nothing: the test reads
/// each request and responds to it. Calls are handled only inside `poll`.
class MockPortal {
public:
    enum class Response : unsigned char { chosen, cancelled, ended_otherwise };

    struct Request {
        std::string method, parent, title, folder, name;
        std::string filters;  ///< The filters in GVariant's text format.
        std::string sender, handle;
        bool is_closed = false;  ///< Whether the viewer has closed the dialog.
    };

    /// A desktop with no back end for dialogs has a portal without a file chooser.
    explicit MockPortal(const std::string& address, bool has_file_chooser = true)
        : bus_(g_dbus_connection_new_for_address_sync(
              address.c_str(),
              static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION),
              nullptr, nullptr, nullptr)) {
        if (bus_ == nullptr) throw std::runtime_error("cannot connect to " + address);
        if (has_file_chooser) serve("/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser");
        g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
            bus_, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
            g_variant_new("(su)", "org.freedesktop.portal.Desktop", 0U), nullptr, G_DBUS_CALL_FLAGS_NONE, -1,
            nullptr, nullptr);
        if (reply == nullptr) throw std::runtime_error("cannot take the portal's name");
    }
    MockPortal(const MockPortal&) = delete;
    MockPortal& operator=(const MockPortal&) = delete;

    ~MockPortal() {
        for (const guint object : objects_) g_dbus_connection_unregister_object(bus_, object);
        g_dbus_connection_close_sync(bus_, nullptr, nullptr);
        poll();
        g_object_unref(bus_);
    }

    /// Handles the calls that have come, and returns all the requests so far.
    const std::deque<Request>& poll() const {
        while (g_main_context_iteration(nullptr, FALSE) != 0) {
        }
        return requests_;
    }

    /// Ends the last request's dialog.
    void respond(Response response, const std::string& uri = {}) const {
        const Request& request = requests_.back();
        g_dbus_connection_emit_signal(
            bus_, request.sender.c_str(), request.handle.c_str(), "org.freedesktop.portal.Request",
            "Response",
            g_variant_new_parsed("(%u, {'uris': <[%s]>})", static_cast<unsigned>(response), uri.c_str()),
            nullptr);
    }

private:
    void serve(const std::string& path, const char* interface) {
        g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(R"(<node>
            <interface name="org.freedesktop.portal.FileChooser">
              <method name="OpenFile">
                <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
              </method>
              <method name="SaveFile">
                <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
              </method>
            </interface>
            <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
            </node>)",
                                                                     nullptr);
        GDBusInterfaceVTable table{};
        table.method_call = [](GDBusConnection*, const char*, const char*, const char*, const char*,
                               GVariant*, GDBusMethodInvocation* call,
                               void* self) { static_cast<MockPortal*>(self)->handle(call); };
        objects_.push_back(g_dbus_connection_register_object(
            bus_, path.c_str(), g_dbus_node_info_lookup_interface(node, interface), &table, this, nullptr,
            nullptr));
    }

    void handle(GDBusMethodInvocation* call) {
        const std::string method = g_dbus_method_invocation_get_method_name(call);
        if (method == "Close") {
            for (Request& request : requests_)
                request.is_closed |= request.handle == g_dbus_method_invocation_get_object_path(call);
            g_dbus_method_invocation_return_value(call, nullptr);
            return;
        }
        const char* parent = nullptr;
        const char* title = nullptr;
        g_autoptr(GVariant) options = nullptr;
        g_variant_get(g_dbus_method_invocation_get_parameters(call), "(&s&s@a{sv})", &parent, &title,
                      &options);
        const auto option = [&](const char* key, const char* format) {
            const char* value = "";
            g_variant_lookup(options, key, format, &value);
            return std::string(value);
        };
        g_autoptr(GVariant) filters = g_variant_lookup_value(options, "filters", G_VARIANT_TYPE("a(sa(us))"));
        g_autofree char* printed = filters != nullptr ? g_variant_print(filters, FALSE) : g_strdup("");
        // The handle of a request from :1.7 is .../request/1_7/TOKEN.
        const std::string sender = g_dbus_method_invocation_get_sender(call);
        std::string caller = sender.substr(1);
        g_strdelimit(caller.data(), ".", '_');
        const std::string path =
            "/org/freedesktop/portal/desktop/request/" + caller + '/' + option("handle_token", "&s");
        requests_.push_back({method, parent, title, option("current_folder", "^&ay"),
                             option("current_name", "&s"), printed, sender, path});
        serve(path, "org.freedesktop.portal.Request");
        g_dbus_method_invocation_return_value(call, g_variant_new("(o)", path.c_str()));
    }

    GDBusConnection* bus_;
    std::vector<guint> objects_;
    std::deque<Request> requests_;
};

}  // namespace flambeau::test
