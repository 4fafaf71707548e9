package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.GenerationContext;
import bitwalk.source.generated.draws.Picks;
import bitwalk.source.generated.draws.StoredDraws;
import bitwalk.storage.Location;
import bitwalk.work.Worker;
import java.io.IOException;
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
        LongFunction<Case> cases = cases(worker.memory());
        Turns turns = turns();
        return new CaseMaker() {
            @Override
            public Case make(long index) {
                return cases.apply(index);
            }

            @Override
            public ContestFile.Origin origin(long index) {
                return turns.of(index);
            }
        };
    }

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
            LongFunction<Case> cases = cases(worker.memory());
            return number -> List.of(cases.apply(number));
        };
    }

    /** Profiles that take turns, all from one seed. */
    record Turns(List<String> names, long seed) implements Draws.Origins {
        @Override
        public ContestFile.Origin of(long draw) {
            return new ContestFile.Origin(names.get((int) (draw % names.size())), seed);
        }
    }

    /** Draws that keep only fingerprints. A case that is picked is made again. */
    record RemadeDraws(IndexedMethod formula) implements Draws {
        @Override
        public Origins origins() {
            return formula.turns();
        }

        @Override
        public Pace pace() {
            return Pace.QUICK;
        }

        @Override
        public Batch draw(Span span, Location scratch, Worker worker) throws IOException {
            CaseMaker maker = formula.open(worker);
            long[] draws = new long[span.count()];
            long[] fingerprints = new long[span.count()];
            for (int i = 0; i < draws.length; i++) {
                worker.stopIfCancelled();
                draws[i] = span.draw(i);
                fingerprints[i] = maker.make(draws[i]).fingerprint();
            }
            return new Batch(draws, fingerprints, new long[draws.length], "", null);
        }

        @Override
        public CaseSequence picked(Picks picks, Location batchFiles) {
            return new Remade(formula, picks);
        }

        private record Remade(CaseSequence all, Picks picks) implements CaseSequence {
            @Override
            public String problem() {
                return all.problem();
            }

            @Override
            public CaseMaker open(Worker worker) throws IOException {
                CaseMaker maker = all.open(worker);
                Picks.Reader picked = picks.open(worker.storage());
                return new CaseMaker() {
                    @Override
                    public Case make(long index) throws IOException {
                        return maker.make(picked.draw(index));
                    }

                    @Override
                    public ContestFile.Origin origin(long index) throws IOException {
                        return maker.origin(picked.draw(index));
                    }
                };
            }
        }
    }
}
