using System.Collections.Generic;
using UnityEngine;

namespace Paizhuo
{
    /// <summary>
    /// Add this to a GameObject and set the address. While it is enabled, answers and events arrive
    /// on the main thread.
    /// </summary>
    [AddComponentMenu("Network/Paizhuo Client")]
    [DisallowMultipleComponent]
    public sealed class PaizhuoClient : MonoBehaviour
    {
        [SerializeField, Tooltip("Where paizhuo serve listens. On a phone, 127.0.0.1 is the phone itself.")]
        private string address = "http://127.0.0.1:8000";

        [SerializeField, Tooltip("Be the same player at the next start. Turn it off to run two players on one machine.")]
        private bool rememberGuest = true;

        private readonly Dictionary<string, string> unsaved = new(); // in place of PlayerPrefs
        private Server server;
        private AccountClient account;
        private ApiClient api;
        private SaveClient saves;
        private FuzhouClient fuzhou;
        private RoomClient rooms;
        private Call<Hello> connecting;

        // Made on first use, so that the order of Awake calls does not matter.
        public Server Server => server ??= new Server(address, new UnityHttp());

        /// <summary>The player that this device remembers.</summary>
        public AccountClient Account => account ??= new AccountClient(Server, Rooms, Load, Save);

        /// <summary>Accounts, coins, the studio's functions, blocks, leaderboards, replays and the evaluator.</summary>
        public ApiClient Api => api ??= new ApiClient(Server);

        /// <summary>The player's JSON values on the server.</summary>
        public SaveClient Saves => saves ??= new SaveClient(Server);

        /// <summary>Thirteen Water over HTTP.</summary>
        public FuzhouClient Fuzhou => fuzhou ??= new FuzhouClient(Server);

        public RoomClient Rooms =>
            rooms ??= new RoomClient(Server, Dial, () => Time.realtimeSinceStartupAsDouble, Debug.LogException);

        /// <summary>Without it nothing is saved, and each <see cref="ConnectAsGuest"/> replaces a guest.</summary>
        public bool RememberGuest
        {
            get => rememberGuest;
            set => rememberGuest = value;
        }

        /// <summary>
        /// Connects to the rooms as the remembered player, or if there is none as a new guest. If that
        /// player is gone, it fails with a <see cref="PlayerLossException"/>.
        /// </summary>
        public Call<Hello> ConnectAsGuest()
        {
            if (connecting is { IsDone: false }) return connecting;
            if (Account.Profile is { Guest: true } && Rooms.LastError?.Code != ErrorCode.Banned) unsaved.Clear();
            return connecting = Account.Connect();
        }

        private string Load(string key) =>
            rememberGuest ? PlayerPrefs.GetString(key, "") : unsaved.TryGetValue(key, out var text) ? text : "";

        private void Save(string key, string text)
        {
            if (rememberGuest)
            {
                PlayerPrefs.SetString(key, text);
                PlayerPrefs.Save();
            }
            else unsaved[key] = text;
        }

        private static ISocket Dial(string url) =>
#if UNITY_WEBGL && !UNITY_EDITOR
            new BrowserSocket(url);
#else
            new NativeSocket(url);
#endif

        private void Update() => rooms?.Update();

        private void OnApplicationPause(bool paused)
        {
            if (!paused) rooms?.Resume();
        }

        private void OnDestroy() => Rooms.Dispose();
    }
}
