#include "pair.h"

#include "support/sketch.h"

#define RECALL_MS 500
#define MOST_FRAMES 200000

enum {
  HOST,
  GUEST
};

typedef struct {
  gint64 due;
  DkArrived arrived;
  GBytes *bytes;
} Flight;

const DkSecret *
dk_pair_secret (void)
{
  static DkSecret secret;

  if (!secret.stretched) {
    secret = dk_secret_make ("open-sesame");
    dk_secret_stretch (&secret, NULL);
  }
  return &secret;
}

DkBoard *
dk_pair_board (void)
{
  return dk_sketch_board (dk_sketch_level (
      "............\n1>F>>>>>>>>H\n..>>>>>>^...\n............",
      "Slim Slim+.5 imp+.5 Slim+.5|imp imp+.3 Slim+.3 Slim+.3",
      "{'level': {'coins': 400, 'home_hp': 4}, 'effect': {'zap': {'rate': 2}},"
      "'player': {'aims': true, 'move': {'dash': 2, 'cooldown': 1}, 'lightning_boosts': 'zap', "
      "'charge': {'seconds': 0.3, 'cooldown': 1, 'blasts': {'damage': 40}}},"
      "'tower': {'archer': {'promotions': 'post'}, 'post': {'soldiers': {}}}, 'spell': {'bang': "
      "{'cooldown': 2, 'blasts': {'damage': 30, 'delay': 0.3}}},"
      "'enemy': {'slim': {'speed': 2.5}, 'imp': {'speed': 2, 'steals': 9, 'volleys': {'every': 1, "
      "'blasts': {'on': 'towers', 'damage': 90, 'delay': 0.5}}}}}"));
}

static void
free_flight (gpointer flight)
{
  g_bytes_unref (((Flight *) flight)->bytes);
  g_free (flight);
}

static int
sooner_first (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ((const Flight *) a)->due <= ((const Flight *) b)->due ? -1 : 1;
}

static void
launch (DkEnd *to, gint64 due, int type, const GByteArray *packet)
{
  const Flight flight = {
      due,
      {type},
      g_bytes_new (packet != NULL ? packet->data : NULL, packet != NULL ? packet->len : 0)};

  g_queue_insert_sorted (&to->flights, g_memdup2 (&flight, sizeof flight), sooner_first, NULL);
}

static gint64
draw_arrival (DkPair *pair)
{
  return pair->now + MAX (0, pair->weather.round_trip / 2 +
                                 dk_random_between (&pair->random, -pair->weather.jitter,
                                                    pair->weather.jitter));
}

static gboolean
befalls (DkPair *pair, int percent)
{
  return dk_random_below (&pair->random, 100) < percent;
}

/* A sure packet that is lost is sent again, and holds up those behind it. */
static void
send_packet (gpointer data, int peer, DkCarriage carriage, const GByteArray *packet)
{
  DkEnd *to = data;
  DkPair *pair = to->pair;
  gint64 due = draw_arrival (pair);

  if (!pair->connected)
    return;
  if (carriage == DK_CARRIAGE_SURE) {
    while (befalls (pair, pair->weather.loss))
      due += 2 * (gint64) pair->weather.round_trip;
    launch (to, to->sure_at = MAX (to->sure_at, due), DK_ARRIVAL_PACKET, packet);
  } else if (!pair->cut && !befalls (pair, pair->weather.loss)) {
    launch (to, due, DK_ARRIVAL_PACKET, packet);
    if (befalls (pair, pair->weather.repeats))
      launch (to, draw_arrival (pair) + 40, DK_ARRIVAL_PACKET, packet);
  }
}

static void
drop (gpointer data, int peer)
{
  DkEnd *to = data;

  launch (to, MAX (to->sure_at, draw_arrival (to->pair)), DK_ARRIVAL_GONE, NULL);
  to->pair->connected = FALSE;
  to->pair->call_at = MAX (to->sure_at, to->pair->now) + RECALL_MS;
}

static GBytes *
make_pack (gpointer pair)
{
  return g_bytes_ref (((DkPair *) pair)->pack);
}

static void
forget_guest (DkPair *pair)
{
  g_clear_pointer (&pair->guest, dk_guest_free);
  g_clear_pointer (&pair->copy, dk_match_free);
  pair->follower = NULL;
}

void
dk_pair_replace_guest (DkPair *pair, const DkSecret *secret)
{
  forget_guest (pair);
  pair->guest =
      dk_guest_new (secret, "<b>Guest</b>\n%s", (DkWire){send_packet, drop, &pair->ends[HOST]});
}

DkPair *
dk_pair_new (const DkBoard *board, DkRole host_role, DkWeather weather, guint32 seed)
{
  DkPair *pair = g_new (DkPair, 1);
  g_autoptr (DkPlan) plan = dk_plan_new ();

  *pair = (DkPair){weather,
                   dk_random_seeded (seed, 0),
                   .now = 100000,
                   .ends = {{pair}, {pair}},
                   .board = dk_board_ref (board),
                   .events = g_array_new (FALSE, FALSE, sizeof (DkEvent))};
  plan->setup.seed = seed;
  pair->match = dk_match_new (board, plan);
  dk_match_hand_over (pair->match, DK_ROLE_DRAGON, FALSE);
  pair->host = dk_host_new (dk_pair_secret (), "Host",
                            (DkWire){send_packet, drop, &pair->ends[GUEST]}, make_pack, pair);
  pair->referee = dk_host_offer (pair->host, pair->match, dk_offer_make (pair->match, host_role));
  pair->referee->pace.paused = TRUE;
  dk_pair_replace_guest (pair, dk_pair_secret ());
  return pair;
}

void
dk_pair_free (DkPair *pair)
{
  forget_guest (pair);
  dk_host_free (pair->host);
  dk_match_free (pair->match);
  dk_board_unref (pair->board);
  g_array_unref (pair->events);
  for (int end = HOST; end <= GUEST; end++)
    g_queue_clear_full (&pair->ends[end].flights, free_flight);
  g_free (pair);
}

static void
connect_ends (DkPair *pair)
{
  pair->connected = TRUE;
  for (int end = HOST; end <= GUEST; end++) {
    g_queue_clear_full (&pair->ends[end].flights, free_flight);
    pair->ends[end].sure_at = pair->now + pair->weather.round_trip;
    launch (&pair->ends[end], pair->ends[end].sure_at, DK_ARRIVAL_CONNECTED, NULL);
  }
}

static void
deliver (DkPair *pair, int end)
{
  GQueue *flights = &pair->ends[end].flights;

  while (!pair->cut && flights->head != NULL &&
         ((Flight *) flights->head->data)->due <= pair->now) {
    Flight *flight = g_queue_pop_head (flights);

    flight->arrived.bytes = g_bytes_get_data (flight->bytes, &flight->arrived.size);
    pair->ends[end].bytes += (gint64) flight->arrived.size + DK_PACKET_OVERHEAD;
    if (end == HOST && pair->overheard != NULL)
      g_ptr_array_add (pair->overheard, g_bytes_ref (flight->bytes));
    if (end == HOST)
      dk_host_receive (pair->host, &flight->arrived, pair->now);
    else
      dk_guest_receive (pair->guest, &flight->arrived, pair->now);
    free_flight (flight);
  }
}

static void
sit_down (DkPair *pair)
{
  DkMatch *copy = dk_offer_start (dk_guest_get_offer (pair->guest), pair->board);

  pair->follower = dk_guest_play (pair->guest, copy, pair->events);
  dk_match_free (pair->copy);
  pair->copy = copy;
}

static void
heed (DkPair *pair, int end, GArray *notices)
{
  for (guint i = 0; i < notices->len; i++) {
    const int type = g_array_index (notices, DkNotice, i).type;
    g_autoptr (GBytes) pack = type == DK_NOTICE_PACK ? dk_guest_steal_pack (pair->guest) : NULL;

    pair->notices[end][type]++;
    g_assert_true (pack == NULL || g_bytes_equal (pack, pair->pack));
    if (type == DK_NOTICE_OFFER && pair->pack != NULL)
      dk_guest_fetch (pair->guest);
    else if (type == DK_NOTICE_OFFER || pack != NULL)
      sit_down (pair);
  }
  g_array_set_size (notices, 0);
}

void
dk_pair_step (DkPair *pair)
{
  g_assert_cmpint (pair->frames, <, MOST_FRAMES);
  pair->now += ++pair->frames % 3 == 0 ? 16 : 17;
  if (!pair->connected && !pair->cut && pair->now >= pair->call_at &&
      dk_guest_get_state (pair->guest) != DK_GUEST_DENIED)
    connect_ends (pair);

  deliver (pair, HOST);
  dk_referee_advance (pair->referee, pair->referee->pace.speed);
  dk_host_update (pair->host, pair->now);
  heed (pair, HOST, dk_host_get_notices (pair->host));

  deliver (pair, GUEST);
  heed (pair, GUEST, dk_guest_get_notices (pair->guest));
  if (pair->follower != NULL)
    dk_follower_advance (pair->follower, pair->now);
  dk_guest_update (pair->guest, pair->now);
}

void
dk_pair_run (DkPair *pair, double seconds)
{
  for (int frame = 0; frame < seconds * DK_TICKS_PER_SECOND; frame++)
    dk_pair_step (pair);
}

double
dk_pair_meet (DkPair *pair)
{
  const gint64 started = pair->now;

  while (pair->follower == NULL || !pair->follower->caught_up || !pair->referee->present ||
         pair->follower->pace.computer_plays[pair->follower->offer.guest_role] !=
             pair->referee->handed_over)
    dk_pair_step (pair);
  pair->referee->pace.paused = FALSE;
  return (double) (pair->now - started) / 1000;
}

void
dk_pair_finish (DkPair *pair)
{
  pair->cut = FALSE;
  while (pair->copy == NULL || !dk_match_is_over (pair->copy) ||
         !dk_referee_is_done (pair->referee)) {
    pair->referee->pace.paused = FALSE;
    dk_pair_step (pair);
  }
  dk_pair_step (pair);
}

DkCommand
dk_pair_invent (DkPair *pair, const DkSim *sim, DkRole role)
{
  static const DkAction flights[] = {DK_ACTION_FLY, DK_ACTION_FLY, DK_ACTION_AIM, DK_ACTION_MOVE};
  static const DkAction orders[] = {DK_ACTION_BUILD,   DK_ACTION_BUILD,         DK_ACTION_BUILD,
                                    DK_ACTION_UPGRADE, DK_ACTION_SELL,          DK_ACTION_TARGET,
                                    DK_ACTION_CALL,    DK_ACTION_PROMOTE,       DK_ACTION_RALLY,
                                    DK_ACTION_CAST,    DK_ACTION_UPGRADE_DRAGON};
  const DkLevel *level = dk_board_get_level (dk_sim_get_board (sim));
  DkRandom *random = &pair->random;

  if (role == DK_ROLE_DRAGON)
    return (DkCommand){0,
                       flights[dk_random_below (random, G_N_ELEMENTS (flights))],
                       NULL,
                       dk_random_between (random, -1, 1) * DK_FLY_FULL,
                       dk_random_between (random, -1, 1) * DK_FLY_FULL,
                       dk_random_between (random, 0, DK_ATTACK_CHARGE)};

  DkCommand command = {0, orders[dk_random_below (random, G_N_ELEMENTS (orders))], NULL,
                       dk_random_below (random, level->map->width),
                       dk_random_below (random, level->map->height)};
  command.to = (DkCell){command.x, 1};
  if (command.action == DK_ACTION_TARGET)
    command.value = dk_random_below (random, DK_N_TARGETINGS);
  else if (command.action == DK_ACTION_BUILD)
    command.tower = level->rules->towers[level->rules->level.towers.kinds[0]].kind.key;
  else if (command.action == DK_ACTION_PROMOTE || command.action == DK_ACTION_CAST)
    command.tower = command.action == DK_ACTION_CAST ? "bang" : "post";
  return command;
}
