package bitwalk.work;

/** What a task tells the driver. It stays small, and those of many tasks merge into one. */
public interface State<S extends State<S>> {
    /** Takes in the state of a task whose cases come later in the input. */
    void merge(S later);
}
