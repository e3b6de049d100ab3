export const text = {
  "push.title": "Notify me of my move",
  "push.help": "On this device, when a table waits for you while you are away.",
  "push.offer": "Get a notification on your move?",
  "push.accept": "Notify me",
  "push.decline": "No notifications",
  "push.on": "Notifications are on. You can turn them off in the settings.",
  "push.insecure": "Browsers allow this only at an address that begins with https.",
  "push.uninstalled":
    "On an iPhone or iPad, first tap Share and then Add to Home Screen. Open Landnam from there, paste your personal link, and turn notifications on.",
  "push.unable": "This browser cannot get notifications, or not in a private window.",
  "push.blocked":
    "Notifications are blocked. Allow them for this site in the settings of your browser or device.",
  "push.not_allowed": "The browser has not been given permission.",
  "push.failed":
    "The browser could not reach its notification service. It may be turned off in its settings.",
  "install.device": "This device",
  "install.button": "Install Landnam on this device",
  "install.open_link": "Open a link",
  "install.bring":
    "Games from your browser do not come here by themselves. Copy your personal link there, and paste it here once.",
};
