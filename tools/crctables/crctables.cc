// crctables: prints what the generator makes.

#include <CLI/CLI.hpp>
#include <cstdint>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "common/ascii.h"
#include "crc32/model.h"
#include "tables/generate.h"
#include "tools/crctables/print.h"
#include "tools/run_tool.h"

namespace hwcrc::detail {
namespace {

// CLI11's own conversion would read 010 as eight, and wrap -1.
std::uint64_t parse_exponent(const std::string& text) {
  const std::optional<std::uint64_t> exponent = common::parse_number(text);
  if (!exponent) throw CLI::ValidationError(text, "not a decimal exponent from 0 to 2^64-1");
  return *exponent;
}

void add_options(CLI::App& app, std::vector<std::uint64_t>& exponents) {
  app.description("Print the constants of hwcrc's kernels, or x^N mod p(x) for each N.");
  app.footer(
      "The plain form has x^i at bit i. The folding form, as in POWER's vpmsum tables, is\n"
      "reflected in the CRC's width and shifted left by one.");
  app.add_option("N", "Exponents, in decimal")
      ->expected(-1)
      ->take_all()
      ->allow_extra_args()
      ->each([&](const std::string& text) { exponents.push_back(parse_exponent(text)); });
}

void print(const Model& model, const std::vector<std::uint64_t>& exponents) {
  if (exponents.empty()) print_tables(std::cout, generate_tables(model));
  for (const std::uint64_t exponent : exponents) print_power(std::cout, model, exponent);
}

}  // namespace
}  // namespace hwcrc::detail

int main(int argc, char** argv) {
  std::vector<std::uint64_t> exponents;
  return hwcrc::detail::run_tool(
      "crctables", argc, argv, [&](CLI::App& app) { hwcrc::detail::add_options(app, exponents); },
      [&](const hwcrc::Model& model) { hwcrc::detail::print(model, exponents); });
}
