// The histogram in the machine's memory. Threads add to their own copies of the packed digits, which are
// merged when it is read.
#pragma once

#include <mutex>
#include <vector>

#include "render/cpu/pages.h"
#include "render/develop/histogram.h"

namespace flambeau::cpu {

class ThreadHistograms {
public:
    /// Returns the memory needed without the copies beyond the first, which are made only where there is
    /// room.
    static u64 bytes_for(const Layout& layout, bool has_extra);

    ThreadHistograms(const Layout& layout, bool has_extra);

    /// Makes the copies for so many threads to add so many samples. The copies beyond the first get
    /// `spare_bytes` at most.
    void prepare(int threads, u64 samples, u64 spare_bytes = ~u64{0});

    /// A thread's use of a copy. The wide and the extra sums are common to all.
    class CopyInUse {
    public:
        explicit CopyInUse(ThreadHistograms& copies);
        CopyInUse(const CopyInUse&) = delete;
        CopyInUse& operator=(const CopyInUse&) = delete;
        ~CopyInUse();

        HistogramView sums() const { return histograms_.view(turn_ % histograms_.used_); }

        /// Whether other threads may be adding to the copy.
        bool is_shared() const { return histograms_.is_shared_; }

    private:
        ThreadHistograms& histograms_;
        std::size_t turn_;
    };

    HistogramView first_copy() const { return view(0); }
    HistogramView merged(int threads);
    void clear();

private:
    HistogramView view(std::size_t copy) const;

    Layout layout_;
    std::vector<Pages<u64>> packed_;
    Pages<Bin> wide_;
    Pages<u64> extra_;
    std::size_t used_ = 1;   // The number of copies that the threads use now.
    std::size_t dirty_ = 1;  // The number of copies that may hold samples.
    bool is_shared_ = false;
    std::mutex mutex_;
    std::vector<std::size_t> free_turns_;
};

}  // namespace flambeau::cpu
