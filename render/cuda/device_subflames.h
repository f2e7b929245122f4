// The subflames of a program, in the current card's memory.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "render/cuda/subflame_view.h"
#include "render/program/compile.h"

namespace flambeau::cuda {

template <class Real>
class DeviceSubflames {
public:
    DeviceSubflames();
    DeviceSubflames(DeviceSubflames&& other) noexcept;
    DeviceSubflames& operator=(DeviceSubflames&& other) noexcept;
    ~DeviceSubflames();

    /// Copies the program's subflames to the card, and puts their addresses among the constants.
    void upload(const Program<Real>& program, std::vector<Real>& constants);

    /// Returns the card's address of one that has been copied.
    const SubflameView<Real>* view_of(const SubflameStep<Real>& step) const;

private:
    struct Copy;

    // The key is the subflame's genome, so that frames in a row share a copy.
    std::map<std::shared_ptr<const Genome>, std::unique_ptr<Copy>> copies_;
};

}  // namespace flambeau::cuda
