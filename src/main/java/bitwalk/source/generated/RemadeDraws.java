package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.CaseMaker;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.Origins;
import bitwalk.source.generated.draws.Picks;
import bitwalk.storage.Location;
import bitwalk.work.Worker;
import java.io.IOException;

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
