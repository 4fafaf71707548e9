package bitwalk.work;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs work that mostly waits for a file system on several threads, and shows its progress. */
public record IoThreads(int threads, String activity, Feedback feedback) {
    /** One result for each item, in order. Throws what the first item that fails throws, once no thread works any more. */
    public <T, R> List<R> map(List<T> items, IOFunction<T, R> work) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<R>> futures = items.stream()
                    .map(item -> pool.submit(() -> work.apply(item)))
                    .toList();
            List<R> results = new ArrayList<>();
            try {
                for (Future<R> future : futures) {
                    results.add(await(future, results.size(), items.size()));
                }
            } finally {
                pool.shutdownNow();
                pool.awaitTermination(1, TimeUnit.MINUTES);
            }
            return results;
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(activity + " was interrupted");
        } finally {
            feedback.idle();
        }
    }

    private <R> R await(Future<R> future, int done, int total) throws ExecutionException, InterruptedException {
        while (true) {
            feedback.progress(activity, done, total, null);
            try {
                return future.get(200, TimeUnit.MILLISECONDS);
            } catch (TimeoutException expected) {
                // Time to show progress again.
            }
        }
    }
}
