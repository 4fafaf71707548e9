package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.GenerationContext;
import bitwalk.work.Worker;
import java.io.Serializable;
import java.util.List;
import java.util.function.LongFunction;

/** A method whose case i follows from i alone, so that any task can make any case, and make it again. */
interface IndexedMethod extends Method, CaseSequence, Serializable {
    /** Cases this long hardly differ in length, and take a while to make. */
    int ENOUGH_SAMPLED_BYTES = 4 << 20;

    Turns turns();

    /** Makes each case by its index, within so much memory. */
    LongFunction<Case> cases(long memoryBytes);

    /** How many cases show their mean length. */
    long sampleSize();

    /** Whether a case takes so long to make that it is better stored than made twice. */
    boolean isSlow();

    @Override
    default double meanLength() {
        LongFunction<Case> cases = cases(Runtime.getRuntime().maxMemory() / 2);
        StringBuilder text = new StringBuilder();
        int sampled = 0;
        for (long most = sampleSize(); sampled < most && text.length() < ENOUGH_SAMPLED_BYTES; sampled++) {
            cases.apply(sampled).write(text);
        }
        return (double) text.length() / sampled;
    }

    @Override
    default CaseMaker open(Worker worker) {
        return new CaseMaker(cases(worker.memory())::apply, turns()::of);
    }

    @Override
    default CaseSequence first(long count, GenerationContext context) {
        return this;
    }

    @Override
    default Draws draws(GenerationContext context) {
        Draws.Printer printer = worker -> {
            LongFunction<Case> cases = cases(worker.memory());
            return number -> List.of(cases.apply(number));
        };
        return isSlow()
                ? new Draws(problem(), turns(), Draws.Pace.SLOW, printer, null)
                : new Draws(problem(), turns(), Draws.Pace.QUICK, printer, this);
    }

    /** Profiles that take turns, all from one seed. */
    record Turns(List<String> names, long seed) implements Draws.Origins {
        @Override
        public ContestFile.Origin of(long draw) {
            return new ContestFile.Origin(names.get((int) (draw % names.size())), seed);
        }
    }
}
