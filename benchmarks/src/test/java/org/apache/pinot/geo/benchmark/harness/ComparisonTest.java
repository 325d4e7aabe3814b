package org.apache.pinot.geo.benchmark.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  @Test
  void aRowUsesOnlyTheOriginsThatBothPeersReached() {
    Timing ours = new Timing(List.of(1.0, 4.0, 1000.0), List.of("1", "2", "3"), "");
    Comparison comparison = Comparison.speedUp("title", "Stock");
    comparison.add("a", ours, new Timing(List.of(10.0, 40.0), List.of("1", "2"), "no index"));
    comparison.add("b", ours, new Timing(List.of(4000.0, 1000.0), List.of("1", "7"), "h3 [7]"));

    assertEquals(
        """
        ### title

        | Query | Origins | Ours, us | Stock, us | Its setting | Speed-up | Answers |
        | --- | --- | --- | --- | --- | --- | --- |
        | a | 2 | 2.00 | 20.0 | no index | 10.0x | same |
        | b | 2 | 2.00 | 2,000 | h3 [7] | 1,000x | 1 of 2 differ |

        - All: geometric mean 100x, worst 10.0x. Target: 5x.

        """,
        comparison.summarize("", "5x").sheet().markdown());
  }
}
