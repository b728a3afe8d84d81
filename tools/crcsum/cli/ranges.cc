// One result from the lines of --range.

#include "crcsum/cli/commands.h"
#include "crcsum/lists/line_reader.h"
#include "crcsum/lists/words.h"
#include "crcsum/sum/joined_ranges.h"

namespace crcsum {

void add_joined_ranges(const Options& options, Pipeline& pipeline) {
  std::string subject;
  guard(subject, pipeline.errors(), [&] {
    JoinedRanges ranges;
    for (const Argument& list : options.arguments) {
      subject = list.name;
      ListFile file(list.path, false);
      LineReader lines(file, options.syntax.zero, options.syntax.encoding);
      while (const std::optional<std::string> line = lines.next()) {
        if (is_blank_or_comment(*line)) continue;
        const std::optional<RangeSum> range = parse_range(*line);
        if (!range) throw Failure(lines.where() + "not a line from --range");
        ranges.add(*range);
        if (options.algorithm_given && ranges.algorithm() != options.algorithm)
          throw Failure("the ranges are not of the algorithm that -a names");
      }
    }
    if (options.arguments.size() > 1) subject = "--combine";
    pipeline.add(Result{Status::kJoined, Entry{}, ranges.whole()});
  });
}

}  // namespace crcsum
