// A vector that holds its first element in itself. Nearly every file has one method and one value,
// and to pass those between threads on the heap slows a tree of small files by a twentieth.

#ifndef HWCRC_CRCSUM_SUM_FEW_H_
#define HWCRC_CRCSUM_SUM_FEW_H_

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

namespace crcsum {

template <class T>
class Few {
 public:
  Few() = default;
  Few(std::initializer_list<T> elements) {
    for (const T& element : elements) push_back(element);
  }

  void push_back(const T& element) {
    if (!one_ && many_.empty()) {
      one_.emplace(element);
      return;
    }
    if (one_) many_.push_back(*one_);
    one_.reset();
    many_.push_back(element);
  }

  [[nodiscard]] std::span<T> all() { return one_ ? std::span(&*one_, 1) : std::span(many_); }
  [[nodiscard]] std::span<const T> all() const {
    return one_ ? std::span(&*one_, 1) : std::span(many_);
  }
  T& operator[](std::size_t i) { return all()[i]; }
  const T& operator[](std::size_t i) const { return all()[i]; }

 private:
  std::optional<T> one_;
  std::vector<T> many_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_FEW_H_
