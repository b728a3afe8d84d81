# gnuplot -c chart.gnuplot TABLE CPU: throughput by size as SVG, from hwcrc_bench's table.

# The size and GB/s of one contender, from each of an algorithm's aligned rows.
series(algorithm, name) = "< awk -F '[ ]+' '$1 ~ \"^" . algorithm . "/aligned/\" { " \
  . "split($1, part, \"/\"); speed = \"" . name . "\" == \"hwcrc\" ? $3 : \"\"; " \
  . "for (i = 7; i < NF; ++i) if ($i == \"" . name . "\") speed = $(i + 1); " \
  . "if (speed != \"\") print part[3], speed }' '" . ARG1 . "'"

set terminal svg size 1080,440 font "sans-serif,12" background "white" noenhanced
set multiplot layout 1,3 title "One core, aligned input. " . ARG2
set logscale x 2
set logscale y 2
set xrange [16:1.5e9]
set yrange [2:1024]
set xtics ("16 B" 16, "1 KiB" 2**10, "64 KiB" 2**16, "8 MiB" 2**23, "1 GiB" 2**30)
set grid linecolor "#dddddd" linetype 1
set key below reverse Left samplen 1.5 font ",10" maxcols 2
set bmargin 7
set ylabel "GB/s"
set style data lines

algorithms = "crc32 crc32c crc64nvme"
peers(algorithm) = "isa-l aws-checksums " . (algorithm eq "crc32" ? "libdeflate zlib-ng" \
  : algorithm eq "crc32c" ? "google/crc32c" : "")
colours = "#0072b2 #e69f00 #009e73 #cc79a7"

do for [algorithm in algorithms] {
  set title algorithm
  plot series(algorithm, "hwcrc") title "hwcrc" linewidth 3 linecolor "#d50000", \
    for [i = 1:words(peers(algorithm))] series(algorithm, word(peers(algorithm), i)) \
      title word(peers(algorithm), i) linewidth 1.5 linecolor rgb word(colours, i), \
    series(algorithm, "read") title "read limit" dashtype 2 linewidth 1.5 linecolor "#555555"
}
unset multiplot
