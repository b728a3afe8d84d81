// Which form a list has. Its lines decide: never its name, and never the files on the disk.

#ifndef HWCRC_CRCSUM_LISTS_FORM_VOTE_H_
#define HWCRC_CRCSUM_LISTS_FORM_VOTE_H_

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

#include "crcsum/lists/list_parser.h"

namespace crcsum {

class FormVote {
 public:
  explicit FormVote(const ListSyntax& syntax) : syntax_(syntax) {}

  // Takes the lines that are no comments, in order. False if this one fits no form, or only weakly.
  bool add(std::string_view line);

  // Whether to read further lines would be a waste.
  [[nodiscard]] bool is_settled() const;
  // Nothing if this is no list.
  [[nodiscard]] std::optional<Form> winner() const;
  // SFV or cksum's form, if that lost although as many lines fit it.
  [[nodiscard]] std::optional<Form> rival() const;

 private:
  // In order of weight.
  struct Score {
    std::uint64_t sure_lines = 0;
    std::uint64_t lines = 0;
    std::uint64_t sum_of_fits = 0;
    std::uint64_t weak_lines = 0;
    auto operator<=>(const Score&) const = default;
  };
  struct Candidate {
    Form form;
    Score score;
  };

  const ListSyntax& syntax_;
  // The best first.
  std::array<Candidate, 3> candidates_{{{Form::kCksum, {}}, {Form::kSfv, {}}, {Form::kPlain, {}}}};
  std::uint64_t lines_ = 0;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_FORM_VOTE_H_
