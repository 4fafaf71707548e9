package bitwalk.source.generated;

import bitwalk.source.generated.draws.CaseMaker;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.GenerationContext;
import bitwalk.source.generated.draws.StoredDraws;
import java.io.Serializable;
import java.util.List;

/** A method whose case i follows from i alone, so that any task can make any case, and make it again. */
interface IndexedMethod extends Method, CaseSequence, Serializable {
    Turns turns();

    /** Whether a case takes so long to make that it is better stored than made twice. */
    boolean isSlow();

    @Override
    default CaseSequence first(long count, GenerationContext context) {
        return this;
    }

    @Override
    default Draws draws(GenerationContext context) {
        return isSlow() ? new StoredDraws(problem(), turns(), Draws.Pace.SLOW, printer()) : new RemadeDraws(this);
    }

    private StoredDraws.Printer printer() {
        return worker -> {
            CaseMaker maker = open(worker);
            return number -> List.of(maker.make(number));
        };
    }
}
