package parlour.store;

import java.util.concurrent.ThreadFactory;

/** Makes named threads for background work, which never keep the process alive. */
public record DaemonThreads(String name) implements ThreadFactory {
    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
