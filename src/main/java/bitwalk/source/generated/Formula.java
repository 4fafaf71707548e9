package bitwalk.source.generated;

import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.Maker;
import bitwalk.source.generated.draws.StoredDraws;
import bitwalk.source.generated.draws.Supply;
import bitwalk.source.generated.draws.Workshop;
import java.io.Serializable;
import java.util.List;

/** A method whose case i follows from i alone, so that any task can make any case, and make it again. */
interface Formula extends Method, Supply, Serializable {
    Turns turns();

    /** Whether a case takes so long to make that it is better stored than made twice. */
    boolean isSlow();

    @Override
    default Supply first(long count, Workshop workshop) {
        return this;
    }

    @Override
    default Draws draws(Workshop workshop) {
        return isSlow() ? new StoredDraws(problem(), turns(), Draws.Pace.SLOW, printer()) : new RemadeDraws(this);
    }

    private StoredDraws.Printer printer() {
        return worker -> {
            Maker maker = open(worker);
            return number -> List.of(maker.make(number));
        };
    }
}
