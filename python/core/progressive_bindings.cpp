// A picture that gets its samples a few at a time.
#include <unistd.h>

#include <atomic>

#include "base/error_source.h"
#include "genome/fields.h"
#include "python/core/job.h"
#include "python/core/picture_request.h"

namespace flambeau::python {
namespace {

class Progressive {
public:
    explicit Progressive(const PreparedStill& still)
        : place_(still.flame.place), frame_(still_shot(still.flame.genome).frame) {
        run_job(py::none(), [&](const Progress& /*progress*/) {
            renderer_ = std::make_unique<Renderer>(cli::make_renderer(still.request.draw.render));
            with_source(place_, [&] { renderer_->start(still.flame.genome); });
        });
    }

    Progressive(const Progressive&) = delete;
    Progressive& operator=(const Progressive&) = delete;

    ~Progressive() {
        // A forked child cannot free what its parent has on a card.
        if (getpid() != process_)
            static_cast<void>(renderer_.release());  // NOLINT(bugprone-unused-return-value)
    }

    void add_samples(std::optional<double> quality, const py::object& callback) {
        const double iterations = quality.value_or(frame_.quality) * iterations_for_each_quality();
        check_range("quality", quality.value_or(1),
                    {0, max_iterations / iterations_for_each_quality(), true});
        use(callback, [&](const Progress& progress) { renderer_->add_samples(iterations, progress); });
    }

    double quality() const { return static_cast<double>(iterations_) / iterations_for_each_quality(); }

    Image develop(int bits, bool transparent, const Words& assignments) {
        const PixelFormat format = array_format(bits, transparent);
        Genome toned = frame_;
        for (const std::string& text : assignments) {
            const Assignment assignment = Assignment::parse(text);
            assignment.apply_to(toned);
            Genome rest = toned;
            rest.tone = frame_.tone;
            if (rest != frame_)
                throw GenomeError(assignment.path + ": only the tone can change without new samples");
        }
        Image image;
        use(py::none(),
            [&](const Progress& /*progress*/) { image = renderer_->develop(toned.tone, format); });
        return image;
    }

private:
    double iterations_for_each_quality() const { return frame_.iterations() / frame_.quality; }

    void use(const py::object& callback, const std::function<void(const Progress&)>& work) {
        if (getpid() != process_) throw Error("a progressive render cannot go on in another process");
        run_job(callback, [&](const Progress& progress) {
            if (is_busy_.exchange(true)) throw Error("this progressive render is in use by another call");
            const auto finish = [](Progressive* self) {
                self->iterations_ = self->renderer_->tally().iterations;
                self->is_busy_ = false;
            };
            const std::unique_ptr<Progressive, decltype(finish)> finisher(this);
            with_source(place_, [&] {
                work([&](double done) {
                    iterations_ = renderer_->tally().iterations;
                    return progress(done);
                });
            });
        });
    }

    std::string place_;
    Genome frame_;
    std::unique_ptr<Renderer> renderer_;
    pid_t process_ = getpid();
    std::atomic<bool> is_busy_ = false;
    std::atomic<u64> iterations_ = 0;
};

}  // namespace

void bind_progressive(py::module_& module) {
    py::class_<Progressive>(module, "Progressive")
        .def(py::init<const PreparedStill&>())
        .def("add_samples", &Progressive::add_samples)
        .def("quality", &Progressive::quality)
        .def("develop", &Progressive::develop);
}

}  // namespace flambeau::python
