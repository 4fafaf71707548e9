package bitwalk.process;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the processes of one command are started.
 *
 * @param command for the shell
 * @param files null for the standard streams
 * @param sandbox null for none
 */
public record Launch(
        String command,
        Workspace space,
        Map<String, String> environment,
        Limits limits,
        @Nullable IoFiles files,
        @Nullable Sandbox sandbox) {}
