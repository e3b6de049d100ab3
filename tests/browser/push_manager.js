// Stands in for a browser's own link to its push service, so that no test reaches a real one.
// The test gives the subscription as `offered`, and finds what the page asked for in `asked`.
{
  const KEPT = "test.subscription";
  window.asked = [];

  const kept = () => {
    const key = JSON.parse(localStorage.getItem(KEPT));
    return (
      key && {
        endpoint: offered.endpoint,
        options: { applicationServerKey: Uint8Array.from(key).buffer },
        toJSON: () => offered,
        unsubscribe: async () => localStorage.removeItem(KEPT),
      }
    );
  };
  if (window.PushManager) {
    PushManager.prototype.getSubscription = async () => kept();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      if (!window.offered) throw new DOMException("Push service error", "AbortError");
      localStorage.setItem(KEPT, JSON.stringify([...applicationServerKey]));
      return kept();
    };
    const request = Notification.requestPermission;
    Notification.requestPermission = () => {
      asked.push(navigator.userActivation.isActive ? "on a tap" : "unasked");
      return request.call(Notification);
    };
  }
}
