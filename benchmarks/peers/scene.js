// The reference scene on Phaser. ../reference/game is the same scene on our engine.
const [WIDTH, HEIGHT] = [1280, 720];
const enemies = [];
const shots = [];
const particles = [];
let tick = 0;

function create() {
  const { random } = Math;
  for (let n = 0; n < 200; n++) {
    enemies.push(this.add.circle(random() * WIDTH, random() * HEIGHT, 8, 0xff4f7b));
    particles.push(
      Object.assign(this.add.circle(0, 0, 3, 0xffd45e), { age: n % 40, vx: 0, vy: 0 }),
    );
  }
  for (let n = 0; n < 8; n++) {
    const shot = this.add.circle(n * 160, n * 90, 4, 0x5ee0ff);
    shots.push(Object.assign(shot, { vx: 3 + n, vy: 10 - n }));
  }
  document.body.dataset.state = "playing";
}

function update() {
  tick++;
  const goalX = Math.abs(((tick * 5) % (2 * WIDTH)) - WIDTH);
  const goalY = Math.abs(((tick * 4) % (2 * HEIGHT)) - HEIGHT);
  for (const shot of shots)
    shot.setPosition((shot.x + shot.vx) % WIDTH, (shot.y + shot.vy) % HEIGHT);
  for (const enemy of enemies) {
    const dx = goalX - enemy.x;
    const dy = goalY - enemy.y;
    const step = 1.5 / (Math.sqrt(dx * dx + dy * dy) + 0.001);
    enemy.setPosition(enemy.x + dx * step, enemy.y + dy * step);
    if (shots.some((shot) => Math.abs(shot.x - enemy.x) < 12 && Math.abs(shot.y - enemy.y) < 12)) {
      enemy.setPosition(Math.random() * WIDTH, Math.random() * HEIGHT);
    }
  }
  for (const particle of particles) {
    if (++particle.age >= 40) {
      const [vx, vy] = [Math.random() * 6 - 3, Math.random() * 6 - 3];
      Object.assign(particle, { age: 0, x: goalX, y: goalY, vx, vy });
    }
    particle.setPosition(particle.x + particle.vx, particle.y + particle.vy);
    particle.setAlpha(1 - particle.age / 40);
  }
}

new Phaser.Game({
  type: location.search === "?webgl" ? Phaser.WEBGL : Phaser.CANVAS,
  antialiasGL: false,
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: "#0b1020",
  banner: false,
  scene: { create, update },
});
