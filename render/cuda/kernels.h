// The iteration kernels that are built ahead of time. Each takes a `Launch`.
#pragma once

namespace flambeau::cuda {

const void* dealt_kernel();
const void* sorted_kernel();
const void* general_single_kernel();
const void* general_double_kernel();

}  // namespace flambeau::cuda
