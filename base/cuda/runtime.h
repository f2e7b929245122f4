// Errors and ownership for the CUDA runtime.
#pragma once

#include <cuda_runtime_api.h>

#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "base/cuda/error.h"

namespace flambeau::cuda {  // NOLINT(modernize-concat-nested-namespaces)

// Which stream these use depends on a compiler option, so the linker must not mix the two builds of them.
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
inline namespace per_thread_stream {
#else
inline namespace legacy_stream {
#endif

inline void check(cudaError_t status, const char* action) {
    if (status == cudaSuccess) return;
    // The error is cleared, or the next launch would report it too.
    cudaGetLastError();
    throw CudaError(std::string("CUDA failed in ") + action + ": " + cudaGetErrorString(status));
}

/// Waits for the kernels that this thread has launched, and reports their failure.
inline void finish(const char* action) {
    check(cudaGetLastError(), action);
    check(cudaStreamSynchronize(nullptr), action);
}

struct Grid {
    unsigned blocks, threads;
    std::size_t shared_bytes;  ///< The shared memory of each block, which may exceed the default limit.
};

/// `kernel` is a `__global__` function or a `cudaKernel_t`, whose parameters have the arguments' types.
template <class... Arguments>
void launch(const void* kernel, const Grid& grid, Arguments... arguments) {
    // The limit belongs to the kernel, and another thread could lower it before the launch.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                               static_cast<int>(grid.shared_bytes)),
          "loading a kernel");
    void* pointers[] = {static_cast<void*>(&arguments)...};
    check(cudaLaunchKernel(kernel, grid.blocks, grid.threads, pointers, grid.shared_bytes, nullptr),
          "launching a kernel");
}

/// An array in device memory.
template <class T>
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::size_t count) { resize(count); }
    explicit Buffer(const std::vector<T>& items) { upload(items); }

    T* data() const { return size_ == 0 ? nullptr : items_.get(); }
    std::size_t size() const { return size_; }
    std::size_t allocated_bytes() const { return capacity_ * sizeof(T); }

    /// Resizing leaves the content undefined. Memory is kept for reuse, since allocating waits for the card.
    void resize(std::size_t count) {
        if (count > capacity_) {
            *this = {};
            void* memory = nullptr;
            check(cudaMalloc(&memory, count * sizeof(T)), "allocating memory");
            items_.reset(static_cast<T*>(memory));
            capacity_ = count;
        }
        size_ = count;
    }

    void clear() const {
        if (size_ != 0) check(cudaMemsetAsync(data(), 0, size_ * sizeof(T)), "clearing memory");
    }

    void upload(std::span<const T> items) {
        resize(items.size());
        if (size_ != 0)
            check(cudaMemcpy(data(), items.data(), items.size_bytes(), cudaMemcpyHostToDevice),
                  "copying to the card");
    }

    /// Copies the first elements to the host, as many as fit in `items`.
    void download(std::span<T> items) const {
        check(cudaMemcpy(items.data(), data(), items.size_bytes(), cudaMemcpyDeviceToHost),
              "copying from the card");
    }

    std::vector<T> download() const {
        std::vector<T> items(size_);
        download(items);
        return items;
    }

private:
    struct Free {
        void operator()(T* memory) const { cudaFree(memory); }
    };

    std::unique_ptr<T, Free> items_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace per_thread_stream or legacy_stream
}  // namespace flambeau::cuda
