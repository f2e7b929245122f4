#include "rng/tools/spectral.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "rng/mwc.h"

namespace flambeau::rng {
namespace {

// The integer vectors h with h0 + h1*a + h2*a^2 + ... = 0 (mod m). The shortest gives the resolution.
class DualLattice {
public:
    // a*2^32 = 1 (mod m), so (-1, 2^32) lies in the lattice. With the shifts of (a, -1) it spans it, and
    // their entries are small enough to be exact in a double.
    explicit DualLattice(u32 multiplier) : multiplier_(multiplier) {
        basis_[0] = {multiplier_, -1};
        basis_[1] = {-1, 0x1p32};
    }

    void add_dimension() {
        basis_[size_][size_ - 1] = multiplier_;
        basis_[size_][size_] = -1;
        ++size_;
        reduce();
    }

    double shortest_length() const {
        Vector coefficients{};
        double best = squares_[0];
        search(size_ - 1, 0, coefficients, best);
        return std::sqrt(best);
    }

private:
    using Vector = std::array<double, max_spectral_dimension>;

    static double dot(const Vector& a, const Vector& b) {
        double sum = 0;
        for (int i = 0; i < max_spectral_dimension; ++i) sum += a[i] * b[i];
        return sum;
    }

    static void subtract(Vector& from, double times, const Vector& vector) {
        for (int i = 0; i < max_spectral_dimension; ++i) from[i] -= times * vector[i];
    }

    // One row of Gram-Schmidt.
    void orthogonalise(int row) {
        orthogonal_[row] = basis_[row];
        for (int j = 0; j < row; ++j) {
            mu_[row][j] = dot(orthogonal_[row], orthogonal_[j]) / squares_[j];
            subtract(orthogonal_[row], mu_[row][j], orthogonal_[j]);
        }
        mu_[row][row] = 1;
        squares_[row] = dot(orthogonal_[row], orthogonal_[row]);
    }

    // Lenstra-Lenstra-Lovasz reduction, which keeps the search below small.
    void reduce() {
        for (int row = 0; row < size_;) {
            orthogonalise(row);
            for (int j = row - 1; j >= 0; --j) {
                const double times = std::round(mu_[row][j]);
                subtract(basis_[row], times, basis_[j]);
                subtract(mu_[row], times, mu_[j]);
            }
            orthogonalise(row);
            const double lean = row == 0 ? 0 : mu_[row][row - 1];
            if (row > 0 && squares_[row] < (0.75 - lean * lean) * squares_[row - 1]) {
                std::swap(basis_[row], basis_[row - 1]);
                --row;
            } else {
                ++row;
            }
        }
    }

    // Fincke-Pohst enumeration of every vector shorter than the best so far.
    void search(int row, double length, Vector& coefficients, double& best) const {
        if (row < 0) {
            if (length > 0) best = std::min(best, length);
            return;
        }
        double centre = 0;
        for (int j = row + 1; j < size_; ++j) centre -= coefficients[j] * mu_[j][row];
        const double reach = std::sqrt(std::max(0.0, best - length) / squares_[row]);
        for (auto c = static_cast<long>(std::ceil(centre - reach)); static_cast<double>(c) <= centre + reach;
             ++c) {
            coefficients[row] = static_cast<double>(c);
            const double offset = coefficients[row] - centre;
            search(row - 1, length + offset * offset * squares_[row], coefficients, best);
        }
    }

    double multiplier_;
    int size_ = 2;
    std::array<Vector, max_spectral_dimension> basis_{}, orthogonal_{}, mu_{};
    Vector squares_{};
};

double best_resolution(u32 multiplier, int dimension) {
    // Hermite's constants, each to the power of its dimension.
    constexpr std::array<double, max_spectral_dimension + 1> hermite{0, 1,        4.0 / 3, 2,  4,
                                                                     8, 64.0 / 3, 64,      256};
    // In three dimensions every multiplier's lattice holds the plane spanned by (-1, 2^32, 0) and (0, a, -1),
    // whose own shortest vector is the limit.
    if (dimension == 3) return std::sqrt(std::sqrt(hermite[2]) * std::hypot(multiplier, 0x1p32));
    const auto m = static_cast<double>(Mwc(multiplier, 0, 0).modulus());
    return std::pow(std::sqrt(hermite.at(dimension)) * m, 1.0 / dimension);
}

}  // namespace

double spectral_resolution(u32 multiplier, int dimension) {
    DualLattice lattice(multiplier);
    for (int size = 2; size < dimension; ++size) lattice.add_dimension();
    return lattice.shortest_length();
}

double spectral_merit(u32 multiplier, int dimension) {
    return spectral_resolution(multiplier, dimension) / best_resolution(multiplier, dimension);
}

bool passes_spectral_test(u32 multiplier) {
    DualLattice lattice(multiplier);
    for (int dimension = 3; dimension <= max_spectral_dimension; ++dimension) {
        lattice.add_dimension();
        if (lattice.shortest_length() < 0.5 * best_resolution(multiplier, dimension)) return false;
    }
    return true;
}

}  // namespace flambeau::rng
