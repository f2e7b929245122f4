#include "render/cuda/device_subflames.h"

#include <utility>

#include "render/cuda/device_program.h"

namespace flambeau::cuda {

template <class Real>
struct DeviceSubflames<Real>::Copy {
    using Nested = SubflameView<Real>::Nested;

    explicit Copy(const Program<Real>& source) {
        program.upload(source, true);
        std::vector<Nested> all;
        all.reserve(source.subflames.size());
        for (const SubflameStep<Real>& step : source.subflames)
            all.push_back({program.subflames().view_of(step),
                           u32{source.details[step.step].memory} * variations::memory_size});
        nested.upload(all);
        view.upload(
            std::vector<SubflameView<Real>>{{program.view(), nested.data(), static_cast<u32>(all.size())}});
    }

    DeviceProgram<Real> program;
    Buffer<Nested> nested;
    Buffer<SubflameView<Real>> view;
};

template <class Real>
DeviceSubflames<Real>::DeviceSubflames() = default;

template <class Real>
DeviceSubflames<Real>::DeviceSubflames(DeviceSubflames&& other) noexcept = default;

template <class Real>
DeviceSubflames<Real>& DeviceSubflames<Real>::operator=(DeviceSubflames&& other) noexcept = default;

template <class Real>
DeviceSubflames<Real>::~DeviceSubflames() = default;

template <class Real>
void DeviceSubflames<Real>::upload(const Program<Real>& program, std::vector<Real>& constants) {
    auto earlier = std::exchange(copies_, {});
    for (const SubflameStep<Real>& step : program.subflames) {
        if (auto kept = earlier.extract(step.source)) copies_.insert(std::move(kept));
        if (!copies_.contains(step.source))
            copies_.emplace(step.source, std::make_unique<Copy>(*step.program));
        set_table_address(constants, program.steps[step.step].first_constant,
                          reinterpret_cast<const float*>(view_of(step)));
    }
}

template <class Real>
const SubflameView<Real>* DeviceSubflames<Real>::view_of(const SubflameStep<Real>& step) const {
    return copies_.at(step.source)->view.data();
}

template class DeviceSubflames<float>;
template class DeviceSubflames<double>;

}  // namespace flambeau::cuda
