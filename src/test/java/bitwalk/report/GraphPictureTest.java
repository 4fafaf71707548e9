package bitwalk.report;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Drawing;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GraphPictureTest {
    @Test
    void everyColourThatAHikeCanHaveIsDrawnDifferently() {
        List<Drawing.Edge> edges = IntStream.rangeClosed('!', '~')
                .mapToObj(colour -> new Drawing.Edge(1, 2, Character.toString(colour), false))
                .toList();
        assertThat(GraphPicture.of(new Drawing.Graph(2, edges, List.of())).lines())
                .extracting(line -> line.style() + " " + line.dashes())
                .hasSize(94)
                .doesNotHaveDuplicates();
    }
}
