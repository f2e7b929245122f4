#pragma once

#include <sys/mman.h>

#include <cstring>
#include <memory>
#include <new>

namespace flambeau::cpu {

/// A large array of zeros, in huge pages where the system allows: samples land all over it.
template <class T>
class Pages {
public:
    Pages() = default;

    explicit Pages(std::size_t count) {
        if (count == 0) return;
        const std::size_t bytes = count * sizeof(T);
        void* const memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) throw std::bad_alloc();
        madvise(memory, bytes, MADV_HUGEPAGE);
        items_ = Owner(static_cast<T*>(memory), Unmap{bytes});
    }

    T* data() const { return items_.get(); }
    T& operator[](std::size_t index) const { return items_.get()[index]; }

    void clear() const {
        if (items_) std::memset(data(), 0, items_.get_deleter().bytes);
    }

private:
    struct Unmap {
        std::size_t bytes;

        void operator()(T* memory) const { munmap(memory, bytes); }
    };
    using Owner = std::unique_ptr<T, Unmap>;

    Owner items_;
};

}  // namespace flambeau::cpu
